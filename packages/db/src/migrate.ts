import { join } from 'node:path';
import { digest, packageRoot, UserError } from '@reembed/core';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { type Database, type Queryable, queryOne } from './database.ts';

/** Runs schema changes one process at a time. A process that freezes here loses its turn. */
export function withSchemaLock<T>(db: Database, work: (transaction: Queryable) => Promise<T>): Promise<T> {
  return db.transaction(async (transaction) => {
    await transaction.query(sql`set local idle_in_transaction_session_timeout = '15s'`);
    await transaction.query(sql`select pg_advisory_xact_lock(hashtext('reembed schema'))`, { timeout: Infinity });
    return work(transaction);
  });
}

async function pendingMigrations(db: Queryable) {
  const all = readMigrationFiles({ migrationsFolder: join(packageRoot(), 'migrations') });
  const { exists } = await queryOne<{ exists: boolean }>(
    db,
    sql`select exists (select from pg_tables where schemaname = 'reembed' and tablename = 'migrations')`,
  );
  const applied = exists ? await db.query<{ created: number }>(sql`select created from reembed.migrations`) : [];
  return all.filter((migration) => !applied.some(({ created }) => created === migration.folderMillis));
}

/** Applies what is pending in one transaction, and returns how many migrations that was. */
export async function migrate(db: Database): Promise<number> {
  if ((await pendingMigrations(db)).length === 0) return 0;
  return withSchemaLock(db, async (transaction) => {
    // Creating a schema takes a privilege even with `if not exists`, and an administrator may have made ours.
    const found = await transaction.query(sql`select from pg_namespace where nspname = 'reembed'`);
    if (found.length === 0) await transaction.query(sql`create schema reembed`);
    await transaction.query(
      sql`create table if not exists reembed.migrations (created bigint primary key, hash text not null, applied_at timestamptz not null default now())`,
    );

    const pending = await pendingMigrations(transaction);
    for (const migration of pending) {
      for (const statement of migration.sql) await transaction.query(sql.raw(statement), { timeout: Infinity });
      await transaction.query(
        sql`insert into reembed.migrations values (${migration.folderMillis}::bigint, ${migration.hash}::text)`,
      );
    }
    return pending.length;
  });
}

export async function assertMigrated(db: Queryable): Promise<void> {
  if ((await pendingMigrations(db)).length)
    throw new UserError('The database is not set up for this release. Run `reembed migrate`.');
}

/** Tells this database from others that share a Redis, such as staging beside production. */
export async function installationId(db: Queryable): Promise<string> {
  const { id } = await queryOne<{ id: string }>(
    db,
    sql`select current_database() || extract(epoch from min(applied_at)) as id from reembed.migrations`,
  );
  return digest(id).slice(0, 8);
}
