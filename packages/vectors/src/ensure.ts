import type { CollectionConfig } from '@reembed/core';
import { type Database, jsonb, sql, withSchemaLock } from '@reembed/db';
import { ensureExtension } from './extension.ts';
import { setWordsIndex } from './hybrid.ts';
import { differences, type Index, listIndexes, settingsOf } from './indexes.ts';
import { publishSearch, publishView } from './publish.ts';
import { createIndex, defineSearch } from './tables.ts';

/**
 * Gives each collection a live index. One that exists keeps its model and chunking whatever the config now says, and
 * takes up only the settings that change no vector, such as limits and timeouts.
 */
export function ensureIndexes(db: Database, collections: ReadonlyMap<string, CollectionConfig>): Promise<Index[]> {
  return withSchemaLock(db, async (transaction) => {
    const { schema } = await ensureExtension(transaction);
    await publishSearch(transaction, schema);

    for (const [collection, config] of collections) {
      const settings = settingsOf(config);
      const requiresTenant = config.source.tenant !== undefined;
      const existing = await listIndexes(transaction, collection);
      if (!existing.some((index) => index.state === 'live')) {
        await publishView(
          transaction,
          await createIndex(transaction, { collection, state: 'live', requiresTenant, ...settings }),
        );
      }
      for (const index of existing) {
        const kept = differences(index, settings).length ? settingsOf(index) : settings;
        await transaction.query(
          sql`update reembed.indexes set settings = ${jsonb(kept)}, requires_tenant = ${requiresTenant}::boolean where id = ${index.id}::int`,
        );
        await defineSearch(transaction, index);
      }
      for (const index of await listIndexes(transaction, collection))
        await setWordsIndex(transaction, index, config.search.hybrid);
    }
    return listIndexes(transaction);
  });
}
