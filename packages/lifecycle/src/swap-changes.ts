import type { DocumentChange } from '@reembed/core';
import { jsonb, type Queryable, sql } from '@reembed/db';
import type { Collection } from '@reembed/sync';
import { type Index, liveIndex, namesOf } from '@reembed/vectors';
import { PATIENTLY } from './graph.ts';
import { restartJobs } from './restart-jobs.ts';

/** A chunk as `reembed.changes` holds it. */
export type StoredChunk = Omit<DocumentChange['added'][number], 'embedding'> & { embedding: string | null };

/** `rows` is null in a change that a swap recorded, and its chunks are only named. */
export interface RecordedChange extends Omit<DocumentChange, 'rows' | 'added' | 'removed'> {
  rows: DocumentChange['rows'] | null;
  added: StoredChunk[];
  removed: StoredChunk[];
}

/**
 * Owes `onChange` every document as the next index has it. Otherwise a copy elsewhere would mix two models, and keep
 * chunks that no later removal names. Only hashes are recorded, so that the swap stays short.
 */
export async function recordSwap(transaction: Queryable, live: Index, next: Index): Promise<void> {
  // A job that began before the swap would report the old index's chunks after it.
  await restartJobs(transaction, live.collection);
  const chunksOf = (index: Index) =>
    sql`select document_id, variant, unnest(hashes) as hash, ${index === next}::boolean as stays from ${namesOf(index).documents}`;
  const named = sql`jsonb_agg(jsonb_build_object('hash', hash, 'variant', variant, 'content', '', 'embedding', null))`;
  await transaction.query(
    sql`insert into reembed.changes (collection, document_id, rows, added, removed)
        select ${live.collection}::text, document_id, 'null',
          coalesce(${named} filter (where stays), '[]'), coalesce(${named} filter (where not stays), '[]')
        from (
          select document_id, variant, hash, bool_or(stays) as stays
          from (${chunksOf(live)} union all ${chunksOf(next)}) as either group by 1, 2, 3
        ) as chunks group by document_id`,
    PATIENTLY,
  );
}

/** Gives a swap's changes their rows, text and vectors. A chunk that has gone since is left out. */
export async function fillIn(db: Queryable, { name, reader }: Collection, changes: RecordedChange[]): Promise<void> {
  let bare = changes.filter(({ rows }) => rows === null);
  if (bare.length === 0) return;
  const { documents, chunks } = namesOf(await liveIndex(db, name));
  const wanted = bare.flatMap(({ id, added }) => added.map(({ hash, variant }) => ({ id, hash, variant })));
  const found = await db.query<StoredChunk & { id: string }>(
    sql`select wanted.id, c.hash, d.variant, c.content, c.embedding::text as embedding
        from jsonb_to_recordset(${jsonb(wanted)}) as wanted(id text, hash uuid, variant text)
        join ${documents} d on d.document_id = wanted.id and d.variant is not distinct from wanted.variant
        join ${chunks} c on c.row_key = d.row_key and c.hash = wanted.hash`,
  );
  const added = Map.groupBy(found, ({ id }) => id);

  for (; bare.length; bare = bare.filter(({ rows }) => rows === null)) {
    const ids = bare.map(({ id }) => id);
    const read = await reader.read(ids, []);
    for (const change of bare) {
      const source = read.get(change.id);
      if (!source) continue;
      change.added = (added.get(change.id) ?? []).map(({ id: _, ...chunk }) => chunk);
      change.rows = source.rows.map(({ prefixes: _, metadata, ...row }) => ({
        ...row,
        metadata: JSON.parse(metadata),
      }));
    }
  }
}
