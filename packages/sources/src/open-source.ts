import type { CollectionConfig } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { functionSource } from './function-source.ts';
import { mirrorSource } from './mirror-source.ts';
import type { Source } from './source.ts';
import { sqlSource } from './sql-source.ts';

/** Touches no database until it is used. */
export function openSource(
  name: string,
  { source, chunking }: CollectionConfig,
  databases: { db: Queryable; sourceDb: Queryable },
): Source {
  if (source.mirror) return mirrorSource(databases.db, name, source);
  if (source.load) return functionSource(source, source.load);
  return sqlSource(databases.sourceDb, name, source, chunking !== false && chunking.prefix ? [chunking.prefix] : []);
}
