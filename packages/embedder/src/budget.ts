import { type BudgetConfig, type EmbeddingConfig, UserError } from '@reembed/core';
import { type Queryable, queryOne, sql } from '@reembed/db';
import { priceOf } from './prices.ts';
import type { DocumentsRequest } from './types.ts';

type Purpose = DocumentsRequest['purpose'];

const UNLIMITED = Number.MAX_SAFE_INTEGER;
/** How much of the budget may be spent before each kind of work stops, so that a backfill leaves some for edits. */
const SHARE = { live: 1, bulk: 0.8 };
const TODAY = sql`(now() at time zone 'utc')::date`;

/** Tokens set aside for a call, on the day that it began. */
export interface Reservation {
  day: string;
  tokens: number;
}

/** One model's draw on the fleet's daily budget. Tokens are set aside before a call, so rivals cannot overspend. */
export class Budget {
  readonly dollarsPerToken: number;
  readonly isPriced: boolean;
  /** A whole day's budget, in this model's tokens. */
  readonly tokensPerDay: number;
  readonly #db: Queryable;
  readonly #config: BudgetConfig;

  constructor(db: Queryable, config: BudgetConfig, model: EmbeddingConfig) {
    const price = model.price ?? priceOf(model.model);
    if (config.dollarsPerDay && price === undefined)
      throw new UserError(
        `budget.dollarsPerDay needs the price of ${model.model}. Set embedding.price, in dollars for a million tokens.`,
      );
    this.#db = db;
    this.#config = config;
    this.dollarsPerToken = (price ?? 0) / 1e6;
    this.isPriced = price !== undefined;
    this.tokensPerDay = this.#room({ tokens: 0, dollars: 0 }, 'live');
  }

  get isSet(): boolean {
    return this.tokensPerDay < UNLIMITED;
  }

  reason(purpose: Purpose): string {
    const limits = Object.entries(this.#config).flatMap(([name, limit]) => (limit ? `budget.${name} is ${limit}` : []));
    return purpose === 'live'
      ? `The daily budget is spent (${limits.join(', ')}). Embedding resumes at 00:00 UTC, or when it is raised.`
      : `Backfill, repair and reindex leave the last fifth of the daily budget to edits (${limits.join(', ')}). They resume at 00:00 UTC, or when it is raised.`;
  }

  /** Sets the tokens aside, or says how many are left. One input larger than the whole budget gets a day to itself. */
  async reserve(tokens: number, purpose: Purpose): Promise<Reservation | { room: number }> {
    const { tokensPerDay = UNLIMITED, dollarsPerDay = UNLIMITED } = this.#config;
    const [reserved] = await this.#db.query<{ day: string }>(
      sql`insert into reembed.spending as spent (day, tokens, dollars)
          values (${TODAY}, ${tokens}::float8, ${tokens * this.dollarsPerToken}::float8)
          on conflict (day) do update
          set tokens = spent.tokens + excluded.tokens, dollars = spent.dollars + excluded.dollars
          where spent.tokens = 0
             or spent.tokens + excluded.tokens <= ${tokensPerDay * SHARE[purpose]}::float8
            and (excluded.dollars = 0 or spent.dollars + excluded.dollars <= ${dollarsPerDay * SHARE[purpose]}::float8 * (1 + 1e-9))
          returning day::text`,
    );
    if (reserved) return { day: reserved.day, tokens };
    const spent = await queryOne<{ tokens: number; dollars: number }>(
      this.#db,
      sql`select coalesce(sum(tokens), 0) as tokens, coalesce(sum(dollars), 0) as dollars
          from reembed.spending where day = ${TODAY}`,
    );
    return { room: this.#room(spent, purpose) };
  }

  async settle({ day, tokens }: Reservation, billed: number): Promise<void> {
    const difference = billed - tokens;
    if (difference === 0) return;
    await this.#db.query(
      sql`update reembed.spending
          set tokens = tokens + ${difference}::float8, dollars = dollars + ${difference * this.dollarsPerToken}::float8
          where day = ${day}::text::date`,
    );
  }

  #room(spent: { tokens: number; dollars: number }, purpose: Purpose): number {
    const { tokensPerDay, dollarsPerDay } = this.#config;
    const byTokens = tokensPerDay ? tokensPerDay * SHARE[purpose] - spent.tokens : UNLIMITED;
    const byDollars =
      dollarsPerDay && this.dollarsPerToken
        ? (dollarsPerDay * SHARE[purpose] - spent.dollars) / this.dollarsPerToken
        : UNLIMITED;
    return Math.round(Math.min(byTokens, byDollars));
  }
}
