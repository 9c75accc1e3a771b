import { epochMilliseconds, milliseconds, type Queryable, queryOne, sql } from '@reembed/db';
import type { RateLimits } from './headers.ts';
import type { DocumentsRequest } from './types.ts';

type Purpose = DocumentsRequest['purpose'];

const MINUTE = 60_000;
/** Unused milliseconds that may be made up, so that waking late does not lower the rate. */
const CATCH_UP = 100;
/** A smaller error in a call's estimated cost, in milliseconds, is not worth a statement. */
const NEGLIGIBLE = 50;

/**
 * Spaces the fleet's calls evenly, since providers enforce a minute's limit over seconds. A call costs the share of a
 * minute that it uses of the tighter limit, and the next starts once that has passed. Live calls keep a clock of their
 * own, so they never wait for bulk ones, while bulk calls wait for both.
 */
export class Pace {
  readonly #db: Queryable;
  readonly #account: string;
  readonly #configured: RateLimits;
  #learned?: RateLimits;

  constructor(db: Queryable, account: string, configured: RateLimits) {
    this.#db = db;
    this.#account = account;
    this.#configured = configured;
  }

  get tokensPerMinute(): number {
    return this.#configured.tokensPerMinute ?? this.#learned?.tokensPerMinute ?? Number.POSITIVE_INFINITY;
  }

  /** In milliseconds; 0 with no limit. */
  cost(tokens: number): number {
    const requests = this.#configured.requestsPerMinute ?? this.#learned?.requestsPerMinute;
    return MINUTE * Math.max(requests ? 1 / requests : 0, Math.min(1, tokens / this.tokensPerMinute));
  }

  /** Starts from what the fleet learned in the last hour. */
  async load(): Promise<void> {
    if (this.#learned) return;
    const [row] = await this.#db.query<{ requests: number | null; tokens: number | null }>(
      sql`select requests_per_minute as requests, tokens_per_minute as tokens from reembed.provider_paces
          where account = ${this.#account}::text and free_at > now() - interval '1 hour'`,
    );
    this.#learned ??= { requestsPerMinute: row?.requests ?? undefined, tokensPerMinute: row?.tokens ?? undefined };
  }

  async learn(stated: RateLimits): Promise<void> {
    const known = this.#learned ?? {};
    const { requestsPerMinute = known.requestsPerMinute, tokensPerMinute = known.tokensPerMinute } = stated;
    if (requestsPerMinute === known.requestsPerMinute && tokensPerMinute === known.tokensPerMinute) return;
    this.#learned = { requestsPerMinute, tokensPerMinute };
    await this.#db.query(
      sql`insert into reembed.provider_paces (account, requests_per_minute, tokens_per_minute)
          values (${this.#account}::text, ${requestsPerMinute ?? null}::float8, ${tokensPerMinute ?? null}::float8)
          on conflict (account) do update
          set requests_per_minute = excluded.requests_per_minute, tokens_per_minute = excluded.tokens_per_minute`,
    );
  }

  /** Takes a turn and gives 0, or gives the milliseconds until it is worth asking again. */
  async take(cost: number, purpose: Purpose): Promise<number> {
    if (cost === 0) return 0;
    const clock = sql.raw(purpose === 'live' ? 'pace.live_free_at' : 'pace.free_at');
    const { taken, wait } = await queryOne<{ taken: boolean; wait: number | null }>(
      this.#db,
      sql`with taken as (${this.#charge(cost, purpose)} where ${clock} <= now() returning 1)
          select exists (select from taken) as taken,
                 (select ${epochMilliseconds(sql`${clock} - now()`)} from reembed.provider_paces pace
                  where account = ${this.#account}::text) as wait`,
    );
    // `wait` is read from before the statement, so it misses a rival that has only just won.
    return taken ? 0 : Math.max(Math.ceil(wait ?? 0), 1);
  }

  /** Corrects a turn once the call's tokens, or the limits themselves, are known. */
  async correct(difference: number, purpose: Purpose): Promise<void> {
    if (Math.abs(difference) > NEGLIGIBLE) await this.#db.query(this.#charge(difference, purpose));
  }

  #charge(cost: number, purpose: Purpose) {
    const all = milliseconds(cost);
    const live = milliseconds(purpose === 'live' ? cost : 0);
    const earliest = sql`now() - ${milliseconds(CATCH_UP)}`;
    return sql`insert into reembed.provider_paces as pace (account, free_at, live_free_at)
               values (${this.#account}::text, now() + ${all}, now() + ${live})
               on conflict (account) do update
               set free_at = greatest(pace.free_at, ${earliest}) + ${all},
                   live_free_at = greatest(pace.live_free_at, ${earliest}) + ${live}`;
  }
}
