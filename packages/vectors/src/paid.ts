import { array, type Queryable, type SQL, sql } from '@reembed/db';
import { halfvecText } from './halfvec.ts';
import { type Index, namesOf } from './indexes.ts';

export interface ChunkRef {
  documentId: string;
  hash: string;
}

const refs = (chunks: ChunkRef[]) =>
  sql`${array(
    chunks.map((chunk) => chunk.documentId),
    'text',
  )}, ${array(
    chunks.map((chunk) => chunk.hash),
    'uuid',
  )}`;

/**
 * Finds vectors that need no call: those that an earlier attempt paid for, and those that a document of the same
 * tenant already has, which are copied now in case it loses them.
 */
export function gatherVectors(db: Queryable, index: Index, wanted: (ChunkRef & { tenant: string | null })[]) {
  const { documents, chunks, paid } = namesOf(index);
  return db.query<ChunkRef & { copied: boolean }>(
    sql`with wanted as (
          select * from unnest(${refs(wanted)}, ${array(
            wanted.map((chunk) => chunk.tenant),
            'text',
          )}) as w(document_id, hash, tenant)
        ), copies as (
          insert into ${paid} (document_id, hash, copied, embedding)
          select w.document_id, w.hash, true, twin.embedding from wanted w, lateral (
            select c.embedding from ${chunks} c where c.hash = w.hash and exists (
              select from ${documents} d where d.row_key = c.row_key and d.tenant is not distinct from w.tenant offset 0
            ) limit 1
          ) as twin
          order by 1, 2 on conflict do nothing returning document_id, hash, copied
        )
        select document_id as "documentId", hash, copied from copies
        union all
        select document_id, hash, copied from ${paid}
        where document_id = any(${array([...new Set(wanted.map((chunk) => chunk.documentId))], 'text')})`,
  );
}

/** The write that keeps a call's vectors until their documents are written, so that no failure pays for them again. */
export function keepVectors(index: Index, chunks: (ChunkRef & { vector: Float32Array })[]): SQL {
  const { paid, halfvec } = namesOf(index);
  // One delimited string: an array parameter would be escaped and unescaped character by character.
  const vectors = chunks.map((chunk) => halfvecText(chunk.vector)).join(';');
  return sql`insert into ${paid} (document_id, hash, copied, embedding)
    select document_id, hash, false, embedding::${halfvec}
    from unnest(${refs(chunks)}, string_to_array(${vectors}::text collate "C", ';')) as answered(document_id, hash, embedding)
    -- A document that was erased during the call gets nothing back.
    where exists (
      select from reembed.ledger
      where collection = ${index.collection}::text and ledger.document_id = answered.document_id offset 0
    )
    on conflict do nothing`;
}

/** Drops vectors that no document waits for, such as those of a worker that had lost its lease. */
export async function dropUnclaimedVectors(db: Queryable, index: Index): Promise<void> {
  const waitsIn = (table: SQL) =>
    sql`exists (select from ${table} w where w.collection = ${index.collection}::text and w.document_id = p.document_id)`;
  await db.query(
    sql`delete from ${namesOf(index).paid} p where not ${waitsIn(sql`reembed.ledger`)} and not ${waitsIn(sql`reembed.parked`)}`,
  );
}
