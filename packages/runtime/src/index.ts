export * from './load.ts';
export * from './prepare.ts';
export * from './runtime.ts';
export * from './status.ts';
