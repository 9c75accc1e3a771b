import { array, jsonb, type SQL, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';

export interface RowState {
  key: string;
  variant: string | null;
  tenant: string | null;
  metadata: string;
  hashes: string[];
  fingerprint: string | null;
}

/** What to change in one index for one document. */
export interface DocumentWrite {
  id: string;
  rows: RowState[];
  removedRows: string[];
  /** Their vectors are in the index's paid table. */
  added: { key: string; hash: string; content: string }[];
  removed: { key: string; hash: string }[];
  /** Nothing more will be written for this version, so its paid vectors can go. */
  final: boolean;
}

export function addedChunks(index: Index, writes: DocumentWrite[]): SQL {
  const added = writes.flatMap(({ id, added }) => added.map((chunk) => ({ ...chunk, id })));
  return sql`(
    select new.id, new.key as row_key, new.hash, new.content, p.embedding, coalesce(p.copied, false) as copied
    from jsonb_to_recordset(${jsonb(added)}) as new(id text, key uuid, hash uuid, content text)
    left join lateral (select * from ${namesOf(index).paid} p where p.document_id = new.id and p.hash = new.hash offset 0) as p on true
  )`;
}

/** A condition on the chunks table, named `c`. */
export function isRemovedChunk(writes: DocumentWrite[]): SQL {
  const removed = writes.flatMap((write) => write.removed);
  const keys = array(
    removed.map(({ key }) => key),
    'uuid',
  );
  return sql`c.row_key = any(${array([...new Set(removed.map(({ key }) => key))], 'uuid')})
    and (c.row_key, c.hash) in (select * from unnest(${keys}, ${array(
      removed.map(({ hash }) => hash),
      'uuid',
    )}))`;
}

/** The statements that apply these changes, for one fenced commit. Unchanged chunks are not touched. */
export function indexWrites(index: Index, writes: DocumentWrite[]): SQL[] {
  const { documents, chunks, paid } = namesOf(index);
  const rows = writes.flatMap(({ id, rows }) => rows.map((row) => ({ ...row, id })));
  const removedRows = writes.flatMap((write) => write.removedRows);
  const final = writes.filter((write) => write.final).map((write) => write.id);
  const when = (needed: boolean, statement: () => SQL) => (needed ? [statement()] : []);

  return [
    ...when(
      writes.some((write) => write.removed.length > 0),
      () => sql`delete from ${chunks} c where ${isRemovedChunk(writes)}`,
    ),
    ...when(
      writes.some((write) => write.added.length > 0),
      () => sql`insert into ${chunks} (row_key, hash, content, embedding, copied)
        select row_key, hash, content, embedding, copied from ${addedChunks(index, writes)} as added on conflict do nothing`,
    ),
    ...when(
      removedRows.length > 0,
      () => sql`delete from ${documents} where row_key = any(${array(removedRows, 'uuid')})`,
    ),
    ...when(
      rows.length > 0,
      () => sql`insert into ${documents} as d (row_key, document_id, variant, tenant, metadata, hashes, fingerprint)
        select key, id, variant, tenant, metadata::jsonb, hashes, fingerprint from jsonb_to_recordset(${jsonb(rows)})
          as new(key uuid, id text, variant text, tenant text, metadata text, hashes uuid[], fingerprint uuid)
        on conflict (row_key) do update set
          tenant = excluded.tenant, metadata = excluded.metadata, hashes = excluded.hashes, fingerprint = excluded.fingerprint,
          text_changed_at = case when d.hashes = excluded.hashes then d.text_changed_at else now() end
        where (d.tenant, d.metadata, d.hashes, d.fingerprint)
          is distinct from (excluded.tenant, excluded.metadata, excluded.hashes, excluded.fingerprint)`,
    ),
    ...when(final.length > 0, () => sql`delete from ${paid} where document_id = any(${array(final, 'text')})`),
  ];
}
