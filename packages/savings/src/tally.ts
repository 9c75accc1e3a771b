import { jsonb, type SQL, sql } from '@reembed/db';
import type { Amounts, Counter } from './counters.ts';

/** The finest bucket of history, in seconds. */
export const FINEST_SPAN = 5;

/** Collects counts for one commit. */
export class Tally {
  readonly #rows = new Map<string, { collection: string; at: number | null; amounts: Amounts }>();

  /** Counts now or, given `at` in epoch milliseconds, at that time. */
  add(collection: string, counter: Counter, amount: number, at?: number): this {
    if (amount === 0) return this;
    const bucket = at === undefined ? null : Math.floor(at / 1000 / FINEST_SPAN) * FINEST_SPAN;
    const { amounts } = this.#rows.getOrInsertComputed(`${bucket} ${collection}`, () => ({
      collection,
      at: bucket,
      amounts: {},
    }));
    amounts[counter] = (amounts[counter] ?? 0) + amount;
    return this;
  }

  /** To run in the same commit as the thing counted; none when nothing was. */
  writes(): SQL[] {
    if (this.#rows.size === 0) return [];
    return [
      sql`insert into reembed.tallies (collection, at, amounts)
          select collection, coalesce(to_timestamp(at), now()), amounts
          from jsonb_to_recordset(${jsonb([...this.#rows.values()])}) as tally(collection text, at float8, amounts jsonb)`,
    ];
  }
}
