import { epochMilliseconds, milliseconds, type Queryable, type SQL, sql } from '@reembed/db';
import type { Pause } from './types.ts';

interface Policy {
  kind: Pause['kind'];
  /** What is paused: the account's model, only calls with these settings and this key, or all under this budget. */
  scope: 'account' | 'settings' | 'budget';
  /** The backoff, in milliseconds. */
  first: number;
  growth: number;
  longest: number;
}

/** Not simply until midnight: calls in flight may fail, and give back what they had set aside. */
const BUDGET: Policy = { kind: 'budget', scope: 'budget', first: 1000, growth: 4, longest: 300_000 };

/** A wrong answer is paid for, so its backoff is steeper and longer. */
export const POLICIES = {
  'rate-limit': { kind: 'rate-limit', scope: 'account', first: 500, growth: 2, longest: 60_000 },
  outage: { kind: 'outage', scope: 'account', first: 250, growth: 2, longest: 15_000 },
  'wrong-answer': { kind: 'outage', scope: 'settings', first: 500, growth: 3, longest: 600_000 },
  'wrong-width': { kind: 'configuration', scope: 'settings', first: 1000, growth: 3, longest: 600_000 },
  configuration: { kind: 'configuration', scope: 'settings', first: 1000, growth: 2, longest: 30_000 },
  billing: { kind: 'billing', scope: 'settings', first: 1000, growth: 2, longest: 30_000 },
  budget: BUDGET,
  'bulk-budget': BUDGET,
} satisfies Record<string, Policy>;

export type Cause = keyof typeof POLICIES;
export type Scopes = Record<Policy['scope'], string>;

export interface PauseRow extends Pause {
  scope: string;
  cause: Cause;
  model: string;
  failures: number;
}

export const isInForce = ({ until }: Pause) => until.getTime() > Date.now();

const SHORTEST_WAIT = 100;
const LONGEST_WAIT = 3_600_000;
/** A fault is still shown this many milliseconds after its pause, while the next try is made. */
const SHOWN_AFTER = 10_000;

/** Ended pauses too, the longest first. Times are moved from the database's clock to ours. */
export async function readPauseRows(db: Queryable): Promise<PauseRow[]> {
  const rows = await db.query<Omit<PauseRow, 'kind' | 'until'> & { remaining: number }>(
    sql`select scope, cause, model, reason, failures, ${epochMilliseconds(sql`until - clock_timestamp()`)} as remaining
        from reembed.provider_pauses order by until desc`,
  );
  return rows.map(({ remaining, ...row }) => ({
    ...row,
    kind: POLICIES[row.cause].kind,
    until: new Date(Date.now() + Math.ceil(remaining)),
  }));
}

/** Why the fleet is not embedding, for people to read. */
export async function readPauses(db: Queryable): Promise<(Pause & { model: string })[]> {
  return (await readPauseRows(db))
    .filter(({ kind, until }) => until.getTime() + (kind === 'rate-limit' ? 0 : SHOWN_AFTER) > Date.now())
    .map(({ model, kind, reason, until }) => ({ model, kind, reason, until }));
}

export interface NewPause {
  scope: string;
  cause: Cause;
  model: string;
  reason: string;
  /** Milliseconds, in place of the backoff. */
  wait?: number;
}

/** Calls that fail while the pause is in force were in flight together, and do not lengthen the backoff. */
export function startPause({ scope, cause, model, reason, wait }: NewPause): SQL {
  const { first, growth, longest } = POLICIES[cause];
  const until = (failures: SQL) =>
    sql`now() + ${milliseconds(
      wait === undefined
        ? sql`least(${first}::float8 * power(${growth}::float8, least(${failures}, 30) - 1), ${longest}::float8)`
        : Math.min(Math.max(wait, SHORTEST_WAIT), LONGEST_WAIT),
    )}`;
  const failures = sql`(case when pause.until > now() then pause.failures
                             when pause.until > now() - interval '1 hour' then pause.failures + 1 else 1 end)`;
  return sql`insert into reembed.provider_pauses as pause (scope, cause, model, reason, failures, until)
             values (${scope}::text, ${cause}::text, ${model}::text, ${reason}::text, 1, ${until(sql`1`)})
             on conflict (scope, cause) do update
             set reason = excluded.reason, failures = ${failures}, until = greatest(pause.until, ${until(failures)})`;
}

/** Leaves the row if the fault has struck again since it was read. No answer cuts a `Retry-After` short. */
export function endPause({ scope, cause, failures }: PauseRow): SQL {
  return sql`delete from reembed.provider_pauses
             where scope = ${scope}::text and cause = ${cause}::text and failures = ${failures}::int
               and (cause <> 'rate-limit' or until <= now())`;
}

export const END_ALL_PAUSES = sql`delete from reembed.provider_pauses`;
