export * from './lookup.ts';
export * from './open-source.ts';
export * from './open-writes.ts';
export * from './paging.ts';
export * from './relation.ts';
export * from './source.ts';
export * from './sql-source.ts';
export * from './upstream.ts';
