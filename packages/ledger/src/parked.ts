import { jsonb, type Queryable, type SQL, sql } from '@reembed/db';
import type { Burst } from '@reembed/savings';
import { enqueue } from './enqueue.ts';
import { rowsOf } from './lease.ts';

export interface Parking extends Burst {
  id: string;
  reason: string;
  fingerprint: string;
}

export interface ParkedDocument {
  collection: string;
  id: string;
  reason: string;
  parkedAt: Date;
}

export function park(collection: string, documents: Parking[]): SQL[] {
  if (documents.length === 0) return [];
  return [
    sql`insert into reembed.parked (collection, document_id, reason, fingerprint, events, times)
        select ${collection}::text, id, reason, fingerprint, events, times
        from jsonb_to_recordset(${jsonb(documents)}) as parking(id text, reason text, fingerprint uuid, events int, times float8[])
        on conflict (collection, document_id) do update set
          reason = excluded.reason, fingerprint = excluded.fingerprint, events = excluded.events, times = excluded.times,
          parked_at = now()`,
  ];
}

export function unpark(collection: string, ids: string[]): SQL[] {
  return ids.length ? [sql`delete from reembed.parked where ${rowsOf(collection, ids)}`] : [];
}

/** The most recently parked first. */
export function listParked(db: Queryable, limit: number, collection?: string): Promise<ParkedDocument[]> {
  return db.query<ParkedDocument>(
    sql`select collection, document_id as id, reason, parked_at as "parkedAt" from reembed.parked
        where ${collection === undefined ? sql`true` : sql`collection = ${collection}::text`}
        order by parked_at desc limit ${limit}::int`,
  );
}

/** Sends a collection's parked documents, or these of them, to the model again. Returns how many. */
export async function retryParked(db: Queryable, collection: string, ids?: string[]): Promise<number> {
  const rows = await db.query<{ id: string; lane: 'live' | 'bulk' }>(
    sql`update reembed.parked set fingerprint = null
        where ${ids ? rowsOf(collection, ids) : sql`collection = ${collection}::text`}
        returning document_id as id, case when events > 0 then 'live' else 'bulk' end as lane`,
  );
  // What a backfill parked is still backfill, in priority and on the bill.
  for (const [lane, some] of Map.groupBy(rows, (row) => row.lane)) {
    await enqueue(
      db,
      collection,
      some.map(({ id }) => id),
      lane,
    );
  }
  return rows.length;
}
