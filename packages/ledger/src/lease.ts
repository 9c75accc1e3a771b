import { randomUUID } from 'node:crypto';
import { array, epochMilliseconds, milliseconds, type Queryable, type SQL, sql } from '@reembed/db';
import type { Burst } from '@reembed/savings';

/** A worker that is silent for this long loses its documents. */
const LEASE = 20_000;
export const RENEW_EVERY = 4000;

/** The documents that an eviction gave to one job. */
export interface Claim {
  collection: string;
  ids: string[];
  job: string;
}

/** One attempt's hold on some rows. Only the latest reader of a row can write its document. */
export interface Lease {
  collection: string;
  reader: string;
}

export interface ClaimedDocument extends Burst {
  id: string;
  /** The database's time at the start of this attempt, and of the last event, in epoch milliseconds. */
  readAt: number;
  lastAt: number | null;
  /** The highest version that an event named. */
  version: number | null;
  attempts: number;
  parked: (Burst & { reason: string; fingerprint: string | null }) | null;
}

export function rowsOf(collection: string, ids: string[]): SQL {
  return sql`collection = ${collection}::text and document_id = any(${array(ids, 'text')})`;
}

/** The rows that match, locked in the one order that every statement which waits for locks uses. */
export function lockedInOrder(collection: string, condition: SQL): SQL {
  return sql`collection = ${collection}::text and document_id = any(array(
    select document_id from reembed.ledger where ${condition} order by document_id for update
  ))`;
}

/** Stamps a fresh reader on the rows that are still this job's, which fences off any earlier attempt. */
export async function takeLease(
  db: Queryable,
  { collection, ids, job }: Claim,
): Promise<{ lease: Lease; documents: ClaimedDocument[] }> {
  const reader = randomUUID();
  const documents = await db.query<ClaimedDocument>(
    sql`update reembed.ledger set reader = ${reader}::uuid, check_at = now() + ${milliseconds(LEASE)}
        where ${lockedInOrder(collection, sql`${rowsOf(collection, ids)} and job = ${job}::uuid`)}
        returning document_id as id, claimed_events as events, claimed_times as times, version, attempts,
          ${epochMilliseconds(sql`now()`)} as "readAt", ${epochMilliseconds(sql`last_at`)} as "lastAt",
          (select jsonb_build_object('reason', reason, 'fingerprint', fingerprint, 'events', events, 'times', times)
           from reembed.parked where parked.collection = ledger.collection and parked.document_id = ledger.document_id) as parked`,
  );
  return { lease: { collection, reader }, documents };
}

export function heldBy({ collection, reader }: Lease, ids: string[]): SQL {
  return sql`${rowsOf(collection, ids)} and reader = ${reader}::uuid`;
}

/** Extends the lease, and returns the ids that it still covers. */
export async function renewLease(db: Queryable, lease: Lease, ids: string[]): Promise<Set<string>> {
  const rows = await db.query<{ id: string }>(
    sql`update reembed.ledger set check_at = now() + ${milliseconds(LEASE)}
        where ${lockedInOrder(lease.collection, heldBy(lease, ids))} returning document_id as id`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** Held documents whose next burst is already due. */
export async function dueAgain(db: Queryable, lease: Lease, ids: string[]): Promise<string[]> {
  const rows = await db.query<{ id: string }>(
    sql`select document_id as id from reembed.ledger where ${heldBy(lease, ids)} and due_at <= now()`,
  );
  return rows.map(({ id }) => id);
}
