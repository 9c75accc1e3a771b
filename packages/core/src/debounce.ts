/** In milliseconds. With `quiet` equal to `maxWait` the window is a fixed TTL. */
export interface DebouncePolicy {
  quiet: number;
  maxWait: number;
}

/** When a burst is evicted. The ledger's fold applies the same rule in SQL, and a test holds the two together. */
export function dueAt(firstEvent: number, lastEvent: number, policy: DebouncePolicy): number {
  return Math.min(lastEvent + policy.quiet, firstEvent + policy.maxWait);
}
