import { UserError } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';
import { enqueue } from '@reembed/ledger';
import type { Pipeline } from '@reembed/sync';
import { createIndex, type Index, listIndexes, liveAmong, publishView } from '@reembed/vectors';
import { UNBUILT } from './examine.ts';
import { remember } from './life.ts';
import { changeSchema } from './locks.ts';
import { recordSwap } from './swap-changes.ts';

const setState = (transaction: Queryable, { id }: Index, state: Index['state']) =>
  transaction.query(sql`update reembed.indexes set state = ${state}::text where id = ${id}::int`);

/** Makes an unbuilt or retired index the one that is building, so that edits flow to it. Any other build is given up. */
export async function startBuilding({ db, embedder }: Pipeline, wanted: Index): Promise<Index> {
  // A pause that an earlier, mistaken config caused says nothing of this one.
  await embedder.resume();
  return changeSchema(
    db,
    async (transaction) => {
      await retireBuild(transaction, wanted.collection, wanted.id);
      if (wanted.id === UNBUILT) return createIndex(transaction, { ...wanted, state: 'building' });
      const [still] = await transaction.query(
        sql`update reembed.indexes set state = 'building' where id = ${wanted.id}::int and state <> 'live' returning 1`,
      );
      if (!still)
        throw new UserError('Another command has swapped or dropped that index meanwhile. Run this one again.');
      return { ...wanted, state: 'building' };
    },
    { retries: 10 },
  );
}

/** Ends a reindex that has not swapped. What it paid for is kept, in a retired index. */
export async function abandonBuild({ db, embedder }: Pipeline, collection: string): Promise<void> {
  await changeSchema(db, (transaction) => retireBuild(transaction, collection), { retries: 10 });
  await embedder.resume();
  await rereadParked(db, collection);
}

async function retireBuild(transaction: Queryable, collection: string, unless = UNBUILT): Promise<void> {
  await transaction.query(
    sql`with retired as (
          update reembed.indexes set state = 'retired'
          where collection = ${collection}::text and state = 'building' and id <> ${unless}::int returning id
        )
        update reembed.runs set phase = 'finished', error = 'Another command gave this reindex up.'
        where index_id in (select id from retired) and phase <> 'finished'`,
  );
}

/** Makes a building index live, and ends its reindex, in one commit. Does nothing if it is no longer building. */
export async function swap({ db, log, collections }: Pipeline, index: Index, signal?: AbortSignal): Promise<void> {
  const { collection } = index;
  const swapped = await changeSchema(
    db,
    async (transaction) => {
      const indexes = await listIndexes(transaction, collection);
      if (!indexes.some(({ id, state }) => id === index.id && state === 'building')) return false;
      const live = liveAmong(indexes, collection);
      if (collections.get(collection)?.onChange) await recordSwap(transaction, live, index);
      await publishView(transaction, index);
      await setState(transaction, live, 'retired');
      await setState(transaction, index, 'live');
      await remember(transaction, collection, sql`previous_index = ${live.id}::int`);
      await transaction.query(
        sql`update reembed.runs set phase = 'finished', error = null where index_id = ${index.id}::int and kind = 'reindex'`,
      );
      return true;
    },
    { retries: 5, signal },
  );
  if (!swapped) return;
  log.info({ collection, model: index.embedding ? index.embedding.model : null }, 'the new index is live');
  await rereadParked(db, collection);
}

/** Frees documents that only the index which has just been retired could not take. */
async function rereadParked(db: Queryable, collection: string): Promise<void> {
  const parked = await db.query<{ id: string }>(
    sql`select document_id as id from reembed.parked where collection = ${collection}::text`,
  );
  await enqueue(
    db,
    collection,
    parked.map(({ id }) => id),
    'bulk',
  );
}
