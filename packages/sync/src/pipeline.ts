import { type CollectionConfig, type Config, type Environment, InputError, type Logger } from '@reembed/core';
import type { Database, EmbeddedDatabase, Queryable } from '@reembed/db';
import type { Embedder } from '@reembed/embedder';
import type { OpenWrites, Source } from '@reembed/sources';

export interface Collection extends CollectionConfig {
  name: string;
  /** Reads its documents. */
  reader: Source;
  /** They are read from another database, which may be a replica. */
  mayLag: boolean;
}

/** What it takes to bring documents up to date. */
export interface Pipeline {
  config: Config;
  environment: Environment;
  /** Set where PGlite stands in for every database. */
  embedded: EmbeddedDatabase | undefined;
  collections: ReadonlyMap<string, Collection>;
  db: Database;
  /** The same database, on connections that slow index writes cannot use up: for leases and eviction. */
  control: Queryable;
  sourceDb: Database;
  openWrites: OpenWrites;
  embedder: Embedder;
  log: Logger;
}

export function collectionOf({ collections }: Pick<Pipeline, 'collections'>, name: string): Collection {
  const collection = collections.get(name);
  if (collection) return collection;
  const known = [...collections.keys()].join(', ');
  throw new InputError(`no collection is named ${JSON.stringify(name.slice(0, 64))}; the config has ${known}`, 404);
}
