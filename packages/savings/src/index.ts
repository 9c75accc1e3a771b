export * from './bursts.ts';
export * from './counters.ts';
export * from './history.ts';
export * from './stats.ts';
export * from './tally.ts';
