import { messageOf, UserError } from '@reembed/core';
import { migrate, type Queryable, sql } from '@reembed/db';
import type { CollectionKey } from '@reembed/ingest';
import { lookupsOf } from '@reembed/ledger';
import { lookUpParents } from '@reembed/sources';
import { differences, ensureIndexes, type Index, liveAmong } from '@reembed/vectors';
import type { Runtime } from './runtime.ts';

export async function assertReachable(db: Queryable, variable: string): Promise<void> {
  await db.query(sql`select 1`).catch((error: unknown) => {
    throw new UserError(`Postgres cannot be reached at ${variable}: ${messageOf(error)}`);
  });
}

/** Checks each source and lookup against its database, and says how ids are spelled. */
export async function checkSources({ collections, config, sourceDb }: Runtime): Promise<Map<string, CollectionKey>> {
  const keys = new Map<string, CollectionKey>();
  for (const [name, { reader, source }] of collections) {
    if (!source.mirror && !source.load) await assertReachable(sourceDb, 'SOURCE_DATABASE_URL');
    keys.set(name, { keyType: await reader.keyType(), column: source.id, isMirror: source.mirror === true });
  }
  for (const [name, { query }] of lookupsOf(config)) {
    await lookUpParents(sourceDb, query, null).catch((error: unknown) => {
      const [, hook, ...contentType] = name.split(':');
      throw new UserError(`hooks.${hook}.routes.${contentType.join(':')}.lookup: ${messageOf(error)}`);
    });
  }
  return keys;
}

export interface Prepared {
  migrations: number;
  keys: Map<string, CollectionKey>;
}

/**
 * Makes the database ready for this config. Safe when several processes do it at once, and calls no model. A process
 * that `embeds` and lacks a key stops before the fleet takes up its settings.
 */
export async function prepare(runtime: Runtime, { embeds = false } = {}): Promise<Prepared> {
  const { db, collections, log } = runtime;
  await assertReachable(db, 'DATABASE_URL');
  const keys = await checkSources(runtime);
  const migrations = await migrate(db);
  const indexes = await ensureIndexes(db, collections, (all) => embeds && assertModelsUsable(runtime, all));
  for (const [collection, config] of collections) {
    const changed = differences(liveAmong(indexes, collection), config);
    if (changed.length) {
      log.warn(
        { collection, changed },
        `the config of ${collection} differs from its live index, which keeps its own settings until you run \`reembed reindex ${collection}\``,
      );
    }
  }
  return { migrations, keys };
}

function assertModelsUsable({ embedder, collections }: Runtime, indexes: Index[]): void {
  for (const { embedding, state, collection } of indexes) {
    if (embedding && state !== 'retired' && collections.has(collection)) embedder.assertUsable(embedding);
  }
}
