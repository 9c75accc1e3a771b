import { UserError } from '@reembed/core';
import { type Database, type Queryable, sql, sqlState } from '@reembed/db';
import { dropIndex, type Index, listIndexes, viewName } from '@reembed/vectors';
import { PATIENTLY } from './graph.ts';
import { changeSchema, isLockTimeout } from './locks.ts';

const HAS_DEPENDENTS = '2BP01';

/** The indexes that a drop would take. The collection need not be in the config. */
export async function indexesToDrop(db: Queryable, collection: string, what: 'old' | 'all'): Promise<Index[]> {
  const indexes = await listIndexes(db, collection);
  if (indexes.length === 0) {
    const known = [...new Set((await listIndexes(db)).map((index) => index.collection))].join(', ') || 'none';
    throw new UserError(
      `No collection is named ${JSON.stringify(collection.slice(0, 64))}; the database has ${known}.`,
    );
  }
  return indexes.filter(({ state }) => what === 'all' || state === 'retired');
}

/** Drops a collection's retired indexes, or all that Reembed holds of it, in one commit. Returns how many indexes. */
export async function drop(db: Database, collection: string, what: 'old' | 'all'): Promise<number> {
  async function dropAll(transaction: Queryable): Promise<number> {
    const indexes = await indexesToDrop(transaction, collection, what);
    if (what === 'all') await transaction.query(sql`drop view if exists ${viewName(collection)}`);
    for (const index of indexes) await dropIndex(transaction, index);
    if (what === 'all') await deleteRows(transaction, collection);
    return indexes.length;
  }

  try {
    return await changeSchema(db, dropAll, { retries: 12 });
  } catch (error) {
    if (isLockTimeout(error))
      throw new UserError('Nothing was dropped: a long query or an open transaction is using it.');
    if (sqlState(error) !== HAS_DEPENDENTS) throw error;
    const dependents = (error as { detail?: string }).detail?.replaceAll('\n', '; ');
    throw new UserError(
      `Nothing was dropped, since objects of yours are built on it: ${dependents}. Drop those first.`,
    );
  }
}

/** A lookup's rows are named `collection:hook:type`. */
async function deleteRows(transaction: Queryable, collection: string): Promise<void> {
  const tables = await transaction.query<{ name: string }>(
    sql`select format('reembed.%I', relname) as name from pg_class join pg_attribute on attrelid = pg_class.oid
        where relnamespace = 'reembed'::regnamespace and relkind = 'r' and attname = 'collection' order by 1`,
  );
  for (const { name } of tables) {
    await transaction.query(
      sql`delete from ${sql.raw(name)} where split_part(collection, ':', 1) = ${collection}::text`,
      PATIENTLY,
    );
  }
}
