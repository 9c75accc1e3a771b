import { canonicalId, InputError, messageOf, plural } from '@reembed/core';
import { array, type Queryable, queryOne, type SQL, sql, sqlState, writeAtomically } from '@reembed/db';
import { foldAll, lockedInOrder, policiesOf, rowsOf } from '@reembed/ledger';
import { type Burst, countEvents, Tally, uncountFailed } from '@reembed/savings';
import { type Collection, collectionOf, type Pipeline } from '@reembed/sync';
import { type Index, listIndexes, namesOf } from '@reembed/vectors';
import { chunk } from 'es-toolkit';
import pRetry from 'p-retry';
import { documentsOfTenant } from './erase-tenant.ts';

const DOCUMENTS_PER_COMMIT = 500;
const DEADLOCK = '40P01';

export interface Erasure {
  collection: string;
  /** Give one of these. */
  ids?: unknown[];
  tenant?: string;
}

export interface Erased {
  /** Documents that had rows in an index, and their chunks in every index. */
  documents: number;
  chunks: number;
  /** Documents that the source still holds, and that an edit or a sweep will index again. Null if it cannot be read. */
  stillInSource: number | null;
  /** What happened, in words. */
  message: string;
}

/** Removes documents, or all that a tenant has a row of, from every table. A job in flight loses its hold on them. */
export async function erase(pipeline: Pipeline, { collection: name, ids: given, tenant }: Erasure): Promise<Erased> {
  const { db, config, log } = pipeline;
  const collection = collectionOf(pipeline, name);
  if ((given?.length ? 1 : 0) + (tenant === undefined ? 0 : 1) !== 1)
    throw new InputError('give either document ids or a tenant');
  const keyType = await collection.reader.keyType();

  await foldAll(db, policiesOf(config));
  const ids =
    tenant === undefined
      ? [...new Set(given?.map((id) => canonicalId(id, keyType)))]
      : await documentsOfTenant(pipeline, collection, tenant);

  const total = { documents: 0, chunks: 0 };
  for (const some of chunk(ids, DOCUMENTS_PER_COMMIT)) {
    // A job's write takes its locks in the other order. Whichever of the two Postgres stops is tried again.
    const erased = await pRetry(() => db.transaction((transaction) => eraseDocuments(transaction, collection, some)), {
      minTimeout: 50,
      shouldRetry: ({ error }) => sqlState(error) === DEADLOCK,
    });
    total.documents += erased.documents;
    total.chunks += erased.chunks;
  }

  const stillInSource = await countInSource(collection, ids).catch((error: unknown) => {
    log.warn({ collection: name, error: messageOf(error) }, 'the source cannot be read after an erase');
    return null;
  });
  const sentences = [
    `Erased ${total.documents} of ${name}'s documents (${plural(total.chunks, 'chunk')}) from every table.`,
  ];
  if (stillInSource === null) sentences.push('The source could not be read, so it may still hold them.');
  if (stillInSource)
    sentences.push(
      `The source still holds ${stillInSource}: delete them there, or the next edit or sweep indexes them again.`,
    );
  return { ...total, stillInSource, message: sentences.join(' ') };
}

async function eraseDocuments(transaction: Queryable, collection: Collection, ids: string[]) {
  const { name } = collection;
  const rows = rowsOf(name, ids);
  await transaction.query(sql`set local idle_in_transaction_session_timeout = '10s'`);
  // First, so that any write which passed its fence is committed before the rest is deleted.
  const waiting = await transaction.query<Burst>(
    sql`delete from reembed.ledger where ${lockedInOrder(name, rows)}
        returning events + claimed_events as events, claimed_times || times as times`,
  );
  const parked = await transaction.query<Burst>(sql`delete from reembed.parked where ${rows} returning events, times`);
  const tally = new Tally();
  for (const burst of parked) uncountFailed(tally, name, burst);
  for (const burst of [...waiting, ...parked]) countEvents(tally, name, burst, 'removed');

  const indexes = await listIndexes(transaction, name);
  const live = indexes.find(({ state }) => state === 'live');
  await writeAtomically(transaction, [
    ...tally.writes(),
    ...(collection.onChange && live ? [announceRemoval(live, ids)] : []),
    sql`delete from reembed.changes where ${rows}`,
    sql`delete from reembed.bursts where ${rows}`,
    sql`delete from reembed.mirror where ${rows} and version is null`,
    // A tombstone holds no text, and stops a late webhook from bringing the document back.
    sql`update reembed.mirror set rows = null, bytes = 0, updated_at = now() where ${rows} and version is not null`,
  ]);

  const found = new Set<string>();
  let chunks = 0;
  for (const index of indexes) {
    const erased = await eraseFromIndex(transaction, index, ids);
    for (const id of erased.ids) found.add(id);
    chunks += erased.chunks;
  }
  return { documents: found.size, chunks };
}

function eraseFromIndex(transaction: Queryable, index: Index, ids: string[]) {
  const { documents, chunks, paid } = namesOf(index);
  const theirs = sql`document_id = any(${array(ids, 'text')})`;
  return queryOne<{ ids: string[]; chunks: number }>(
    transaction,
    sql`with gone as (delete from ${documents} where ${theirs} returning row_key, document_id),
          gone_chunks as (delete from ${chunks} where row_key = any(array(select row_key from gone)) returning 1),
          gone_paid as (delete from ${paid} where ${theirs})
        select array(select document_id from gone) as ids, (select count(*) from gone_chunks) as chunks`,
  );
}

/** Tells `onChange` to drop every chunk that it may have been given, by hash alone. */
function announceRemoval(live: Index, ids: string[]): SQL {
  return sql`insert into reembed.changes (collection, document_id, rows, added, removed)
    select ${live.collection}::text, document_id, '[]', '[]',
      coalesce(jsonb_agg(jsonb_build_object('hash', hash, 'variant', variant, 'content', '', 'embedding', null)) filter (where hash is not null), '[]')
    from (
      select document_id, variant, unnest(hashes) as hash from ${namesOf(live).documents} where document_id = any(${array(ids, 'text')})
      union
      select document_id, variant, hash
      from reembed.changes, jsonb_to_recordset(removed) as pending(hash uuid, variant text) where ${rowsOf(live.collection, ids)}
    ) as given group by document_id`;
}

async function countInSource({ reader }: Collection, ids: string[]): Promise<number> {
  let count = 0;
  for (const some of chunk(ids, DOCUMENTS_PER_COMMIT)) {
    for (let left = some; left.length; ) {
      const read = await reader.read(left, []);
      for (const { rows } of read.values()) if (rows.length) count++;
      left = left.filter((id) => !read.has(id));
    }
  }
  return count;
}
