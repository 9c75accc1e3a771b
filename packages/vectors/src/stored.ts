import { array, type Queryable, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';

/** What an index holds for one variant of a document. */
export interface StoredRow {
  key: string;
  documentId: string;
  /** Of the source row that it fully reflects; null while it lacks some of the text. */
  fingerprint: string | null;
  /** In order. Both are empty for a row whose fingerprint is current. */
  hashes: string[];
  contents: string[];
}

/** The stored rows of these documents. Chunks are fetched only for rows whose fingerprint is not among `current`. */
export async function readStored(
  db: Queryable,
  index: Index,
  ids: string[],
  current: string[],
): Promise<Map<string, StoredRow[]>> {
  const { documents, chunks } = namesOf(index);
  const rows = await db.query<Omit<StoredRow, 'contents'> & { contents: Record<string, string> | null }>(
    sql`select row_key as key, document_id as "documentId", fingerprint, to_json(case when stale then hashes else '{}' end) as hashes,
          (select json_object_agg(hash, content) from ${chunks} c where stale and c.row_key = d.row_key) as contents
        from ${documents} d, lateral (select (fingerprint = any(${array(current, 'uuid')})) is not true as stale) as state
        where document_id = any(${array(ids, 'text')})`,
  );
  const stored = rows.map(({ contents, ...row }) => {
    // A chunk row that someone deleted counts as missing, so that it is embedded again.
    const hashes = row.hashes.filter((hash) => contents?.[hash] !== undefined);
    return { ...row, hashes, contents: hashes.map((hash) => contents?.[hash] ?? '') };
  });
  return Map.groupBy(stored, (row) => row.documentId);
}
