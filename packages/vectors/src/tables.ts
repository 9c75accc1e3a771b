import { jsonb, type Queryable, queryOne, type SQL, sql } from '@reembed/db';
import { ensureExtension } from './extension.ts';
import { hasWordsIndex, hybridFunction, setWordsIndex } from './hybrid.ts';
import { type Index, listIndexes, namesOf, settingsOf } from './indexes.ts';
import { searchFunction } from './search-function.ts';

/** pgvector cannot index wider vectors, so they are searched exactly. */
const WIDEST_INDEXED = 4000;

export function hnswName({ id }: Pick<Index, 'id'>): string {
  return `chunks_${id}_hnsw`;
}

/** The statement that builds an index's HNSW graph, if it can have one. */
export function createHnsw(index: Index, { concurrently = false } = {}): SQL | undefined {
  if (!index.embedding || index.embedding.dimensions > WIDEST_INDEXED) return undefined;
  return sql`create index ${sql.raw(concurrently ? 'concurrently' : '')} if not exists ${sql.raw(hnswName(index))}
    on ${namesOf(index).chunks} using hnsw (embedding ${sql.raw(index.vectorSchema)}.halfvec_cosine_ops)`;
}

/** Registers an index and creates its tables. Call it under the schema lock. */
export async function createIndex(transaction: Queryable, wanted: Omit<Index, 'id' | 'vectorSchema'>): Promise<Index> {
  const { schema } = await ensureExtension(transaction);
  const { id } = await queryOne<{ id: number }>(
    transaction,
    sql`insert into reembed.indexes (collection, state, settings, requires_tenant)
        values (${wanted.collection}::text, ${wanted.state}::text, ${jsonb(settingsOf(wanted))}, ${wanted.requiresTenant}::boolean)
        returning id`,
  );
  const index = { ...wanted, id, vectorSchema: schema };
  const { documents, chunks, paid, halfvec } = namesOf(index);
  const vector = index.embedding ? sql`${halfvec}(${sql.raw(String(index.embedding.dimensions))}) not null` : halfvec;
  // Keeps a vector in its row, where Postgres would move it to TOAST and fetch it back for every comparison.
  const inline = sql`with (toast_tuple_target = 8160)`;

  const statements = [
    // Order and metadata live here, a row for each variant, so that an edit touches only the chunks that changed.
    sql`create table ${documents} (
          row_key uuid primary key, document_id text collate "C" not null, variant text, tenant text,
          metadata jsonb not null, hashes uuid[] not null, fingerprint uuid,
          text_changed_at timestamptz not null default now()
        ) with (fillfactor = 80)`,
    sql`create index on ${documents} (document_id)`,
    sql`create index on ${documents} (tenant) where tenant is not null`,
    sql`create index on ${documents} using gin (metadata jsonb_path_ops) with (fastupdate = off)`,
    sql`create table ${chunks} (
          row_key uuid not null, hash uuid not null, created_at timestamptz not null default now(),
          copied boolean not null, embedding ${vector}, content text not null, primary key (row_key, hash)
        ) ${inline}`,
    sql`create index on ${chunks} (hash)`,
    // Vectors that are paid for, or copied, and wait for the rest of their document. It holds no text.
    sql`create table ${paid} (
          document_id text collate "C" not null, hash uuid not null, copied boolean not null, embedding ${vector},
          primary key (document_id, hash)
        ) ${inline}`,
    createHnsw(index),
  ];
  for (const statement of statements) if (statement) await transaction.query(statement);
  const live = (await listIndexes(transaction, index.collection)).find(({ state }) => state === 'live');
  if (live) await setWordsIndex(transaction, index, await hasWordsIndex(transaction, live));
  await defineSearch(transaction, index);
  return index;
}

export async function defineSearch(transaction: Queryable, index: Index): Promise<void> {
  // Only a superuser may name a setting of a library that is not loaded, and using the type loads it.
  await transaction.query(sql`select '[1]'::${namesOf(index).halfvec}`);
  await transaction.query(searchFunction(index));
  await transaction.query(hybridFunction(index));
}

/** Drops an index's tables and functions. Call it under the schema lock, once no view uses them. */
export async function dropIndex(transaction: Queryable, index: Index): Promise<void> {
  const { documents, chunks, paid, search, hybrid } = namesOf(index);
  await transaction.query(sql`delete from reembed.indexes where id = ${index.id}::int`);
  await transaction.query(sql`drop function if exists ${search}, ${hybrid}`);
  await transaction.query(sql`drop table ${documents}, ${chunks}, ${paid}`);
}
