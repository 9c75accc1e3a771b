import { array, epochMilliseconds, jsonb, queryOne, sql } from '@reembed/db';
import { enqueue } from '@reembed/ledger';
import { listUpstream, type UpstreamDocument } from '@reembed/sources';
import { chunk } from 'es-toolkit';
import type { Scope } from './examine.ts';

const EXAMPLES = 10;

/** How a mirror differs from its `list`. */
export interface UpstreamDrift {
  /** Mirrored, and no longer published. */
  gone: string[];
  /** Published or changed with no webhook. A list has no content, so only an import or a new save brings these. */
  behind: number;
  examples: string[];
  /** Rows written after this, in epoch milliseconds, may be newer than the list. */
  listedAt: number;
}

/** Undefined unless the collection is a mirror with a `list`. Holds the mirror's ids in memory. */
export async function compareUpstream(scope: Scope): Promise<UpstreamDrift | undefined> {
  const { source, reader, debounce } = scope.collection;
  if (!source.mirror || !source.list || !reader.list) return undefined;
  const { now } = await queryOne<{ now: number }>(
    scope.pipeline.db,
    sql`select ${epochMilliseconds(sql`now()`)} as now`,
  );
  // An API's cache can be behind its webhooks.
  const drift: UpstreamDrift = { gone: [], behind: 0, examples: [], listedAt: now - debounce.settle };

  const unlisted = new Set<string>();
  for await (const ids of reader.list()) for (const id of ids) unlisted.add(id);
  for await (const page of listUpstream(source.list)) {
    for (const { id } of page) unlisted.delete(id);
    const behind = await findBehind(scope, page, drift.listedAt);
    drift.behind += behind.length;
    drift.examples.push(...behind.slice(0, EXAMPLES - drift.examples.length));
  }
  // A list that pages by offset skips an entry when another is deleted meanwhile, so absence must show twice.
  if (unlisted.size) for await (const page of listUpstream(source.list)) for (const { id } of page) unlisted.delete(id);

  for (const ids of chunk([...unlisted], 5000)) {
    const rows = await scope.pipeline.db.query<{ id: string }>(
      sql`select document_id as id from reembed.mirror where ${olderRows(scope, ids, drift.listedAt)}`,
    );
    drift.gone.push(...rows.map(({ id }) => id));
  }
  return drift;
}

function olderRows({ collection }: Scope, ids: string[], listedAt: number) {
  return sql`collection = ${collection.name}::text and document_id = any(${array(ids, 'text')})
    and ${epochMilliseconds(sql`updated_at`)} < ${listedAt}::float8`;
}

async function findBehind({ pipeline, collection }: Scope, page: UpstreamDocument[], listedAt: number) {
  const rows = await pipeline.db.query<{ id: string }>(
    sql`select listed.id from jsonb_to_recordset(${jsonb(page)}) as listed(id text, version float8)
        left join reembed.mirror on collection = ${collection.name}::text and document_id = listed.id
        where document_id is null or listed.version > mirror.version
          or ${epochMilliseconds(sql`updated_at`)} < ${listedAt}::float8
            and (rows = '[]' or rows is null and (listed.version <= mirror.version) is not true)`,
  );
  return rows.map(({ id }) => id);
}

/** Leaves no rows rather than a tombstone, which would outrank the same version if it is published again. */
export async function removeGone(scope: Scope, { gone, listedAt }: UpstreamDrift): Promise<void> {
  const { pipeline, collection } = scope;
  for (const ids of chunk(gone, 500)) {
    await pipeline.db.query(
      sql`update reembed.mirror set rows = '[]', bytes = 0, updated_at = now()
          where collection = ${collection.name}::text and document_id in (
            select document_id from reembed.mirror where ${olderRows(scope, ids, listedAt)} order by document_id for update
          )`,
    );
    // If this is never reached, the next comparison finds the index ahead of the mirror.
    await enqueue(pipeline.db, collection.name, ids, 'bulk');
  }
}
