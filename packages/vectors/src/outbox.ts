import type { DocumentChange } from '@reembed/core';
import { jsonb, type SQL, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';
import { addedChunks, type DocumentWrite, isRemovedChunk } from './write.ts';

export interface Change {
  write: DocumentWrite;
  rows: DocumentChange['rows'];
}

/** The write that records changes for `onChange`. It belongs in the same statement as them, and sees what they remove. */
export function recordChanges(index: Index, changes: Change[]): SQL[] {
  if (changes.length === 0) return [];
  const { documents, chunks } = namesOf(index);
  const writes = changes.map(({ write }) => write);
  const variants = writes.flatMap((write) => write.rows.map(({ key, variant }) => ({ row_key: key, variant })));
  const list = sql`jsonb_agg(jsonb_build_object('hash', hash, 'variant', variant, 'content', content, 'embedding', embedding::text))`;
  return [
    sql`insert into reembed.changes (collection, document_id, rows, added, removed)
        select ${index.collection}::text, id, change.rows, coalesce(added.chunks, '[]'), coalesce(removed.chunks, '[]')
        from jsonb_to_recordset(${jsonb(changes.map(({ write, rows }) => ({ id: write.id, rows })))}) as change(id text, rows jsonb)
        left join (
          select id, ${list} as chunks from ${addedChunks(index, writes)} as c
          join jsonb_to_recordset(${jsonb(variants)}) as v(row_key uuid, variant text) using (row_key) group by 1
        ) as added using (id)
        left join (
          select d.document_id as id, ${list} as chunks from ${chunks} c join ${documents} d using (row_key)
          where ${isRemovedChunk(writes)} group by 1
        ) as removed using (id)`,
  ];
}
