import type { CollectionConfig } from '@reembed/core';
import { type Database, jsonb, type Queryable, sql, withSchemaLock } from '@reembed/db';
import { ensureExtension } from './extension.ts';
import { setWordsIndex } from './hybrid.ts';
import { differences, type Index, listIndexes, namesOf, settingsOf } from './indexes.ts';
import { publishSearch, publishView } from './publish.ts';
import { createIndex, defineSearch, dropIndex } from './tables.ts';

/**
 * Gives each collection a live index. One that holds chunks keeps its model and chunking whatever the config now says,
 * and takes up only the settings that change no vector, such as limits and timeouts. An empty one is replaced, so that
 * a mistake in a first config does not outlive its correction. If `vet` throws, nothing is changed.
 */
export function ensureIndexes(
  db: Database,
  collections: ReadonlyMap<string, CollectionConfig>,
  vet?: (indexes: Index[]) => void,
): Promise<Index[]> {
  return withSchemaLock(db, async (transaction) => {
    const { schema } = await ensureExtension(transaction);
    await publishSearch(transaction, schema);

    for (const [collection, config] of collections) {
      const settings = settingsOf(config);
      const requiresTenant = config.source.tenant !== undefined;
      let existing = await listIndexes(transaction, collection);
      const [only] = existing.length === 1 ? existing : [];
      const mistaken = only && differences(only, settings).length && (await holdIfEmpty(transaction, only)) && only;
      if (mistaken) {
        await transaction.query(sql`update reembed.indexes set state = 'retired' where id = ${mistaken.id}::int`);
        existing = [];
      }
      if (!existing.some((index) => index.state === 'live')) {
        await publishView(
          transaction,
          await createIndex(transaction, { collection, state: 'live', requiresTenant, ...settings }),
        );
      }
      // Only now, since the view was built on it.
      if (mistaken) await dropIndex(transaction, mistaken);
      for (const index of existing) {
        const kept = differences(index, settings).length ? settingsOf(index) : settings;
        // A process with an older config must not open one tenant's documents to all.
        await transaction.query(
          sql`update reembed.indexes set settings = ${jsonb(kept)}, requires_tenant = ${requiresTenant}::boolean
                or exists (select from ${namesOf(index).documents} where tenant is not null)
              where id = ${index.id}::int`,
        );
        await defineSearch(transaction, index);
      }
      for (const index of await listIndexes(transaction, collection))
        await setWordsIndex(transaction, index, config.search.hybrid);
    }
    const indexes = await listIndexes(transaction);
    vet?.(indexes);
    return indexes;
  });
}

/** Whether an index has no chunk. If so, no worker can add one before this transaction ends. */
async function holdIfEmpty(transaction: Queryable, index: Index): Promise<boolean> {
  const { chunks } = namesOf(index);
  const isEmpty = async () => (await transaction.query(sql`select from ${chunks} limit 1`)).length === 0;
  if (!(await isEmpty())) return false;
  await transaction.query(sql`lock table ${chunks} in share mode`);
  return isEmpty();
}
