import { EventEmitter } from 'node:events';
import type { EmbeddedDatabase } from '@reembed/db';
import type { Pool } from 'pg';
import type { Backend } from './job-queue.ts';
import { migratedBackend } from './postgres-backend.ts';

const INT8 = 20;

/** BullMQ's Postgres backend on PGlite, through as much of `pg.Pool` as it uses. */
export async function embeddedBackend({ pglite }: EmbeddedDatabase): Promise<Backend> {
  await pglite.exec('set search_path = public, bullmq');
  const options = { parsers: { [INT8]: String } };

  async function query(text: string, values?: unknown[]) {
    const result = values?.length
      ? await pglite.query(text, values, options)
      : (await pglite.exec(text, options)).at(-1);
    return { rows: result?.rows ?? [], rowCount: result?.affectedRows || result?.rows.length || 0 };
  }

  async function connect() {
    const client = new EventEmitter();
    const release = pglite.onNotification((channel, payload) => client.emit('notification', { channel, payload }));
    return Object.assign(client, { query, release });
  }

  const pool = Object.assign(new EventEmitter().setMaxListeners(0), { query, connect, end: async () => {} });
  return migratedBackend(pool as unknown as Pool);
}
