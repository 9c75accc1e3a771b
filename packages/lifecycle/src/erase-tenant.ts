import { canonicalId, InputError } from '@reembed/core';
import { array, type SQL, sql } from '@reembed/db';
import { column, type SqlSource } from '@reembed/sources';
import type { Collection, Pipeline } from '@reembed/sync';
import { listIndexes, namesOf } from '@reembed/vectors';
import { chunk } from 'es-toolkit';
import { restartJobs } from './restart-jobs.ts';

const IDS_PER_READ = 128;

/** Every document that has a row of this tenant: in an index, or on its way to one. */
export async function documentsOfTenant(pipeline: Pipeline, collection: Collection, tenant: string): Promise<string[]> {
  const { db } = pipeline;
  const { name, source } = collection;
  if (!source.tenant) throw new InputError(`${name} has no source.tenant, so erase its documents by id`);

  // A job may have read rows that the source has since lost. Nothing says whose they are, so every job starts again.
  await restartJobs(db, name);
  const ids = new Set(await inSource(pipeline, collection, source.tenant, tenant));
  for (const index of await listIndexes(db, name)) {
    const rows = await db.query<{ id: string }>(
      sql`select document_id as id from ${namesOf(index).documents} where tenant = ${tenant}::text`,
    );
    for (const { id } of rows) ids.add(id);
  }
  return [...ids];
}

async function inSource(
  { db, sourceDb }: Pipeline,
  { name, source, reader }: Collection,
  field: string,
  tenant: string,
): Promise<string[]> {
  const idsOf = async (from: typeof db, statement: SQL) =>
    (await from.query<{ id: string }>(statement, { timeout: Infinity })).map(({ id }) => id);

  if (source.mirror) {
    return idsOf(
      db,
      sql`select document_id as id from reembed.mirror, jsonb_to_recordset(rows) as entry(fields jsonb)
          where collection = ${name}::text
            and coalesce(fields ->> ${field}::text, fields #>> ${array(field.split('.'), 'text')}) = ${tenant}::text`,
    );
  }
  if (!source.load) {
    const { config, from, keyType } = await (reader as SqlSource).relation();
    const ids = await idsOf(
      sourceDb,
      sql`select ${column(config.id)}::text as id from ${from} where ${column(field)}::text = ${tenant}::text`,
    );
    return ids.map((id) => canonicalId(id, keyType));
  }

  // A function cannot be asked by tenant, so ask it about each document that is owed a read.
  const owed = await idsOf(
    db,
    sql`select document_id as id from reembed.ledger where collection = ${name}::text
        union select document_id from reembed.parked where collection = ${name}::text`,
  );
  const found: string[] = [];
  for (const some of chunk(owed, IDS_PER_READ)) {
    for (const [id, { rows }] of await reader.read(some, []))
      if (rows.some((row) => row.tenant === tenant)) found.push(id);
  }
  return found;
}
