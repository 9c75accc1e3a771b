import { connectPostgres, migrate, openEmbedded } from '@reembed/db';
import { inject, onTestFinished } from 'vitest';
import { createDatabase, runScript } from './postgres.ts';

/** The URLs of the private Postgres and Redis; undefined in the embedded setting. */
export const services: { postgresUrl: string; redisUrl: string } | undefined = inject('services');

let embedded: ReturnType<typeof openEmbedded> | undefined;
let inUse = false;

/** PGlite takes seconds to start, so the tests of a file take turns with one, emptied in between. */
async function borrowEmbedded() {
  if (inUse) {
    const own = await openEmbedded();
    onTestFinished(() => own.close());
    return own;
  }
  inUse = true;
  onTestFinished(() => {
    inUse = false;
  });
  embedded ??= openEmbedded();
  const db = await embedded;
  const { rows } = await db.pglite.query(
    `select quote_ident(nspname) as name from pg_namespace where nspname !~ '^(pg_|information_schema)'`,
  );
  await db.pglite.exec(
    `reset all; ${rows.map(({ name }) => `drop schema ${name} cascade;`).join('')} create schema public`,
  );
  return { ...db, close: async () => {} };
}

/** A fresh database for this test. `exec` runs a script; `url` is undefined in the embedded setting. */
export async function openDatabase({ migrated = true } = {}) {
  const url = services && (await createDatabase(services.postgresUrl));
  const db = url ? connectPostgres(url, { size: 5, timeout: 60_000 }) : await borrowEmbedded();
  if (url) onTestFinished(() => db.close());
  if (migrated) await migrate(db);
  return { db, url, exec: (script: string) => (url ? runScript(url, script) : db.pglite.exec(script)) };
}
