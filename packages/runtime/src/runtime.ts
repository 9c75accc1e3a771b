import { type Config, type Environment, type Logger, UserError } from '@reembed/core';
import { connectPostgres, type Database, type EmbeddedDatabase, type Queryable } from '@reembed/db';
import { createEmbedder } from '@reembed/embedder';
import { COMMIT_DEADLINE } from '@reembed/ingest';
import { createSearch, type Search } from '@reembed/search';
import { openSource, watchOpenWrites } from '@reembed/sources';
import type { Pipeline } from '@reembed/sync';

export interface RuntimeOptions {
  config: Config;
  environment: Environment;
  log: Logger;
  /** Stands in for every database in the environment. Its owner closes it. */
  embedded?: EmbeddedDatabase;
  /** Seconds before an unused connection is closed. */
  idleTimeout?: number;
}

/** All that a process needs to do its work. Nothing connects until it is used. */
export interface Runtime extends Pipeline {
  /** The connection that webhooks commit on, which nothing else can hold up. */
  intake: Queryable;
  search: Search;
  close(): Promise<void>;
}

const CONTROL_CONNECTIONS = 2;

export function openRuntime({ config, environment, log, embedded, idleTimeout }: RuntimeOptions): Runtime {
  const { DATABASE_URL, SOURCE_DATABASE_URL = DATABASE_URL, DATABASE_POOL_SIZE } = environment;
  const pools: Database[] = [];
  const open = (url: string | undefined, size: number, timeout: number): Database => {
    if (embedded) return embedded;
    if (!url)
      throw new UserError('DATABASE_URL is not set. Set it in the environment or in .env, or try `reembed demo`.');
    const pool = connectPostgres(url, { size, timeout, idleTimeout });
    pools.push(pool);
    return pool;
  };

  const intake = open(DATABASE_URL, 1, COMMIT_DEADLINE);
  const control = open(DATABASE_URL, CONTROL_CONNECTIONS, 10_000);
  const db = open(DATABASE_URL, DATABASE_POOL_SIZE - CONTROL_CONNECTIONS - 1, 30_000);
  const sourceDb = SOURCE_DATABASE_URL === DATABASE_URL ? db : open(SOURCE_DATABASE_URL, DATABASE_POOL_SIZE, 30_000);

  const embedder = createEmbedder({ db: control, environment, budget: config.budget, log });
  const collections = new Map(
    [...config.collections].map(([name, collection]) => [
      name,
      { ...collection, name, mayLag: sourceDb !== db, reader: openSource(name, collection, { db, sourceDb }) },
    ]),
  );

  return {
    config,
    environment,
    log,
    embedded,
    collections,
    db,
    control,
    intake,
    sourceDb,
    embedder,
    openWrites: watchOpenWrites(sourceDb),
    search: createSearch({ db, embedder, collections }),
    async close() {
      await embedder.close();
      await Promise.all(pools.map((pool) => pool.close()));
    },
  };
}
