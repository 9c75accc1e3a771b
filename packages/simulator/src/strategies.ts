import type { DebouncePolicy } from '@reembed/core';
import ms from 'ms';
import prettyMs from 'pretty-ms';

/** The service's own policy, or a set that is emptied after every `batch` events. */
export type Strategy = (DebouncePolicy | { batch: number }) & {
  /** Read at a burst's first event and drop the others, instead of reading when it ends. */
  onInsert?: boolean;
};

/** The settings that we recommend among, shortest first. */
export const SETTINGS: readonly DebouncePolicy[] = (
  [
    ['2s', '30s'],
    ['5s', '1m'],
    ['15s', '2m'],
    ['30s', '5m'],
    ['1m', '10m'],
    ['2m', '15m'],
    ['5m', '30m'],
  ] as const
).map(([quiet, maxWait]) => ({ quiet: ms(quiet), maxWait: ms(maxWait) }));

export const fixedTtl = (ttl: number): DebouncePolicy => ({ quiet: ttl, maxWait: ttl });

/** The rows of the comparison table. */
export const STRATEGIES: readonly Strategy[] = [
  ...[1000, 10_000, 50_000].map((batch) => ({ batch })),
  ...[5000, 30_000, 60_000, 300_000].map(fixedTtl),
  ...SETTINGS,
];

export function isSetting(strategy: Strategy, { quiet, maxWait }: DebouncePolicy): boolean {
  return 'quiet' in strategy && strategy.quiet === quiet && strategy.maxWait === maxWait;
}

export const formatDuration = (duration: number) => prettyMs(Math.round(duration), { unitCount: 2 });
export const formatCount = (count: number) => count.toLocaleString('en-US');

export function nameOf(strategy: Strategy): string {
  const suffix = strategy.onInsert ? ', on insert' : '';
  if ('batch' in strategy) return `set for each ${formatCount(strategy.batch)} events${suffix}`;
  const [quiet, maxWait] = [strategy.quiet, strategy.maxWait].map(formatDuration);
  return (strategy.quiet === strategy.maxWait ? `ttl ${quiet}` : `quiet ${quiet}, maxWait ${maxWait}`) + suffix;
}
