export { type SQL, sql } from 'drizzle-orm';
export * from './database.ts';
export * from './embedded.ts';
export * from './errors.ts';
export * from './migrate.ts';
export * from './postgres.ts';
export * from './stalled.ts';
