export * from './erase.ts';
export * from './on-change.ts';
