import { canonicalId, createLogger, parseConfig, parseEnvironment, type UserConfig } from '@reembed/core';
import { assertMigrated } from '@reembed/db';
import { GroupCommit } from '@reembed/ingest';
import { assertReachable, loadConfig, loadVariables, openRuntime } from '@reembed/runtime';
import type { SearchRequest, SearchResult } from '@reembed/search';
import { collectionOf } from '@reembed/sync';

export type DocumentId = string | number | bigint;
export type SearchOptions = Omit<SearchRequest, 'collection' | 'q'>;

export interface ConnectOptions {
  /** A config, or the path of one. By default `reembed.config.ts`. */
  config?: UserConfig | string;
  /** In place of the process's environment and `.env`. */
  env?: Record<string, string | undefined>;
}

export interface Connection {
  search(collection: string, query: string, options?: SearchOptions): Promise<SearchResult[]>;
  notify(collection: string, ids: DocumentId | DocumentId[]): Promise<void>;
  close(): Promise<void>;
}

/** Seconds. An open connection would keep a script from exiting. */
const IDLE_TIMEOUT = 2;

export async function openConnection({ config: given, env }: ConnectOptions): Promise<Connection> {
  const environment = parseEnvironment(env ?? loadVariables(typeof given === 'string' ? given : undefined));
  const config = typeof given === 'object' ? parseConfig(given) : await loadConfig(given);
  const log = createLogger('warn', process.stderr);
  const runtime = openRuntime({ config, environment, log, idleTimeout: IDLE_TIMEOUT });
  await assertReachable(runtime.db, 'DATABASE_URL');
  await assertMigrated(runtime.db);
  const commit = new GroupCommit(runtime.intake, log);

  return {
    search: (collection, q, options) => runtime.search({ ...options, collection, q }),
    async notify(collection, ids) {
      const keyType = await collectionOf(runtime, collection).reader.keyType();
      const events = [ids]
        .flat()
        .map((id) => ({ ledgerName: collection, id: canonicalId(id, keyType), version: null }));
      await commit.add({ events, mirror: [], bytes: 0, counts: [] });
    },
    async close() {
      await commit.close();
      await runtime.close();
    },
  };
}
