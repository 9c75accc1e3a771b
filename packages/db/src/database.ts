import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';

/**
 * Statements are composed with drizzle's `sql` and run by the driver itself, so both drivers answer alike (int8 as a
 * number, times as dates, jsonb parsed) and no error lists its parameters. Cast each parameter.
 */
export interface Queryable {
  query<Row extends object = Record<string, unknown>>(statement: SQL, options?: QueryOptions): Promise<Row[]>;
}

export interface QueryOptions {
  /** Milliseconds before the statement is cancelled, in place of the pool's; `Infinity` for never. */
  timeout?: number;
}

export interface Database extends Queryable {
  transaction<T>(work: (transaction: Queryable) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const dialect = new PgDialect();

export function compile(statement: SQL): { sql: string; params: unknown[] } {
  return dialect.sqlToQuery(statement);
}

/** One array parameter, where drizzle would write a list of them. */
export function array(values: readonly unknown[], type: string): SQL {
  return sql`${sql.param(values)}::${sql.raw(type)}[]`;
}

export function jsonb(value: unknown): SQL {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

export function milliseconds(amount: number | SQL): SQL {
  return sql`(${amount}::float8 * interval '1 millisecond')`;
}

export function epochMilliseconds(time: SQL): SQL {
  return sql`(extract(epoch from ${time}) * 1000)::float8`;
}

export function commaList(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

/** For a statement that always gives a row. */
export async function queryOne<Row extends object>(db: Queryable, statement: SQL): Promise<Row> {
  const [row] = await db.query<Row>(statement);
  if (!row) throw new Error('the statement gave no row');
  return row;
}

/**
 * Joins inserts, updates and deletes into the `with` list of one statement. They commit together with no open
 * transaction, so a client that freezes holds no lock. `done` is true once all have run, and reading it runs them.
 */
export function chain(writes: SQL[]): { ctes: SQL; done: SQL } {
  const all = writes.length ? writes.map((write) => sql`${write} returning 1`) : [sql`select 1`];
  const name = (index: number) => sql.raw(`write_${index}`);
  const counts = all.map((_, index) => sql`(select count(*) from ${name(index)})`);
  return {
    ctes: commaList(all.map((write, index) => sql`${name(index)} as (${write})`)),
    done: sql`${sql.join(counts, sql` + `)} >= 0`,
  };
}

export async function writeAtomically(db: Queryable, writes: SQL[]): Promise<void> {
  const [only] = writes;
  if (only) await db.query(writes.length === 1 ? only : sql`with ${chain(writes).ctes} select 1`);
}
