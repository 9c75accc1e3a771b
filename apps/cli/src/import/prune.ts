import { array, type Database, epochMilliseconds, queryOne, type SQL, sql } from '@reembed/db';
import { chunk } from 'es-toolkit';
import { writeAndEnqueue } from './load.ts';

const PAGE = 5000;
/** Below this, losing more than half of a mirror is no sign of a partial file. */
const FEW = 10;

export interface PrunePlan {
  /** Published in the mirror, and not in the file. */
  missing: string[];
  /** In both. */
  shared: number;
  /** Not in the file, but newer than it. */
  newer: number;
  /** Asked again of each row as it is removed. */
  isNewer: SQL;
}

/** What tells a document that the file lacks from one that came after it. */
export interface Snapshot {
  ids: Set<string>;
  /** No document in the file can have a higher one. */
  version: number;
  /** By the database's clock. */
  openedAt: number;
}

export async function databaseTime(db: Database): Promise<number> {
  return (await queryOne<{ at: number }>(db, sql`select ${epochMilliseconds(sql`now()`)} as at`)).at;
}

export async function planPrune(db: Database, collection: string, file: Snapshot): Promise<PrunePlan> {
  const isNewer = sql`(${epochMilliseconds(sql`updated_at`)} > ${file.openedAt}::float8
    or coalesce(version > ${file.version}::float8, false))`;
  const plan: PrunePlan = { missing: [], shared: 0, newer: 0, isNewer };
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: { id: string; newer: boolean }[] = await db.query(
      sql`select document_id as id, ${isNewer} as newer from reembed.mirror
          where collection = ${collection}::text and document_id > ${after}::text and rows <> '[]'
          order by document_id limit ${PAGE}::int`,
    );
    for (const { id, newer } of page) {
      if (file.ids.has(id)) plan.shared++;
      else if (newer) plan.newer++;
      else plan.missing.push(id);
    }
    after = page.at(-1)?.id;
  }
  return plan;
}

/** A file that was cut at the end of a line, or that is another site's, shows only in what it would remove. */
export function looksWrong({ missing, shared }: PrunePlan): boolean {
  return missing.length > shared && (shared === 0 || missing.length > FEW);
}

/** Leaves no rows rather than a tombstone, which would outrank the same version when the right file is imported. */
export async function prune(db: Database, collection: string, { missing, isNewer }: PrunePlan): Promise<number> {
  let removed = 0;
  for (const ids of chunk(missing, 500)) {
    const empty = sql`update reembed.mirror set rows = '[]', bytes = 0, updated_at = now()
      where collection = ${collection}::text and document_id in (
        select document_id from reembed.mirror
        where collection = ${collection}::text and document_id = any(${array(ids, 'text')}) and not ${isNewer}
        order by document_id for update)
      returning 1`;
    removed += (await writeAndEnqueue(db, empty, { collection, ids, lane: 'live' })).length;
  }
  return removed;
}
