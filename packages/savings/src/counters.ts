/** Where a finished event went. Each event is in exactly one of these, or is a duplicate, or still waits. */
export const OUTCOMES = ['merged', 'unchanged', 'removed', 'shared', 'embedded', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const DUPLICATE_LAYERS = ['eventId', 'fingerprint', 'body'] as const;
export type DuplicateLayer = (typeof DUPLICATE_LAYERS)[number];

/** Why the model was called: for edits, for backfill, repair and reindex, or for a search. */
export const PURPOSES = ['live', 'bulk', 'search'] as const;
export type Purpose = (typeof PURPOSES)[number];

export type Counter =
  /** Accepted events, duplicates included. */
  | 'events'
  /** Pings and events of unrouted types, which are not among `events`. Their collection is ''. */
  | 'ignored'
  | `duplicate.${DuplicateLayer}`
  | Outcome
  /** `bytes` is the text sent, which calibrates token estimates. `unpriced` is the tokens that `dollars` leaves out. */
  | `${Purpose}.${'calls' | 'tokens' | 'dollars' | 'unpriced' | 'bytes'}`
  /** Bytes that one whole-document call for each finished event would have sent. */
  | 'baseline.bytes'
  | `chunks.${'embedded' | 'copied' | 'kept'}`
  /** Documents that a sweep found out of step with no webhook to say so. */
  | 'swept'
  /** A histogram of the time from last edit to searchable; see `lagCounter`. */
  | `lag.${number}`;

export type Amounts = Partial<Record<Counter, number>>;

const LAG_BUCKETS_PER_DOUBLING = 4;

export function lagCounter(milliseconds: number): Counter {
  return `lag.${Math.ceil(Math.log2(Math.max(milliseconds, 1)) * LAG_BUCKETS_PER_DOUBLING)}`;
}

/** The longest lag, in milliseconds, that falls in a bucket of the histogram. */
export function lagBound(bucket: number): number {
  return 2 ** (bucket / LAG_BUCKETS_PER_DOUBLING);
}

export function sumOf(amounts: Amounts, counters: readonly Counter[]): number {
  return counters.reduce((sum, counter) => sum + (amounts[counter] ?? 0), 0);
}

export function addAmounts(all: Iterable<Amounts>): Amounts {
  const sum: Amounts = {};
  for (const amounts of all) {
    for (const [counter, amount] of Object.entries(amounts) as [Counter, number][]) {
      sum[counter] = (sum[counter] ?? 0) + amount;
    }
  }
  return sum;
}
