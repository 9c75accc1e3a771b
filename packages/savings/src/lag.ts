import { sumBy } from 'es-toolkit';
import { type Amounts, lagBound } from './counters.ts';

/** Bursts that became searchable at most `upTo` milliseconds after their last edit, and later than the bucket before. */
export interface LagBucket {
  upTo: number;
  bursts: number;
}

/** The buckets that hold anything, shortest first. */
export function lagBuckets(amounts: Amounts): LagBucket[] {
  return Object.entries(amounts)
    .filter(([counter]) => counter.startsWith('lag.'))
    .map(([counter, bursts = 0]) => ({ upTo: lagBound(Number(counter.slice('lag.'.length))), bursts }))
    .sort((a, b) => a.upTo - b.upTo);
}

export function burstsWithin(buckets: LagBucket[], milliseconds: number): number {
  return sumBy(buckets, ({ upTo, bursts }) => (upTo <= milliseconds ? bursts : 0));
}

/** Rounded up to the end of its bucket, so it never flatters. Null with no bursts. */
export function lagPercentile(buckets: LagBucket[], percent: number): number | null {
  const rank = (burstsWithin(buckets, Infinity) * percent) / 100;
  const bucket = buckets.find(({ upTo }) => burstsWithin(buckets, upTo) >= rank);
  return bucket ? Math.ceil(bucket.upTo) : null;
}
