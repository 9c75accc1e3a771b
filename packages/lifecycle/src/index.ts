export * from './erase.ts';
export * from './life.ts';
export * from './on-change.ts';
export * from './runs.ts';
