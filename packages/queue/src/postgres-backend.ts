import { UserError } from '@reembed/core';
import { APPLICATION_NAME, connectPostgres } from '@reembed/db';
import { createPostgresBackend, runMigrations } from 'bullmq';
import pRetry from 'p-retry';
import { Pool } from 'pg';
import { type Backend, LANES } from './job-queue.ts';

/** One for each lane to listen on, and two to share. */
export const QUEUE_POOL_SIZE = LANES.length + 2;

export async function postgresBackend(url: string): Promise<Backend> {
  const probe = connectPostgres(url, { size: 1, timeout: 5000 });
  if (!(await probe.isDirect().finally(probe.close))) {
    throw new UserError(
      'The queue needs a direct connection to Postgres, and its URL leads to a connection pooler. Set QUEUE_DATABASE_URL to a direct connection, or set REDIS_URL.',
    );
  }
  const pool = new Pool({
    connectionString: url,
    max: QUEUE_POOL_SIZE,
    application_name: APPLICATION_NAME,
    // Jobs are not the record, so they need not wait for the disk.
    options: '-c search_path=bullmq -c synchronous_commit=off',
    connectionTimeoutMillis: 5000,
    query_timeout: 10_000,
    keepAlive: true,
  });
  // A connection that dies between statements would be an uncaught error. Its next statement reports it.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return migratedBackend(pool.setMaxListeners(0));
}

/**
 * BullMQ remembers a first connection that failed, and a worker then retries on that error without ever yielding,
 * which freezes the process. So the first connection waits for Postgres instead.
 */
function createPatientBackend(...args: Parameters<typeof createPostgresBackend>) {
  const backend = createPostgresBackend(...args);
  const { connection } = backend as unknown as { connection: { bootstrap(): Promise<void>; isClosing: boolean } };
  const bootstrap = connection.bootstrap.bind(connection);
  connection.bootstrap = () =>
    pRetry(bootstrap, {
      retries: Infinity,
      minTimeout: 250,
      maxTimeout: 1000,
      shouldRetry: () => !connection.isClosing,
    });
  return backend;
}

export async function migratedBackend(pool: Pool): Promise<Backend> {
  const client = await pool.connect();
  try {
    // Creating a schema takes a privilege even with `if not exists`, and an administrator may have made BullMQ's.
    const { rows: found } = await client.query("select from pg_namespace where nspname = 'bullmq'");
    const connection: Parameters<typeof runMigrations>[0] = client;
    await runMigrations({
      query: (text, values) =>
        connection.query(found.length && text.startsWith('CREATE SCHEMA') ? 'select' : text, values),
    });
  } finally {
    client.release();
  }
  return {
    connection: pool as unknown as Backend['connection'],
    factory: createPatientBackend as unknown as Backend['factory'],
    close: () => void pool.end(),
  };
}
