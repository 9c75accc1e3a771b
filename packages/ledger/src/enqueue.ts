import { array, type Queryable, sql } from '@reembed/db';
import { chunk } from 'es-toolkit';
import { lockedInOrder, rowsOf } from './lease.ts';

const ROWS_PER_STATEMENT = 5000;

/**
 * Owes each document a read that starts after now, with no event and no wait. A document with an open window keeps
 * it; any other that is already in the ledger gets one that is due, so that a job in flight is followed by another.
 */
export async function enqueue(db: Queryable, collection: string, ids: string[], lane: 'live' | 'bulk'): Promise<void> {
  for (const batch of chunk([...new Set(ids)], ROWS_PER_STATEMENT)) {
    await db.query(
      sql`insert into reembed.ledger as ledger (collection, document_id, check_at, owed, bulk)
          select ${collection}::text, id collate "C", now(), true, ${lane === 'bulk'}::boolean
          from unnest(${array(batch, 'text')}) as id order by 2
          on conflict (collection, document_id) do update set
            due_at = now(), deadline = now(), bulk = ledger.bulk and excluded.bulk,
            check_at = case when ledger.job is null then least(ledger.check_at, now()) else ledger.check_at end
          where ledger.due_at is null and not (ledger.bulk and excluded.bulk and ledger.job is null)`,
    );
  }
}

/** Makes a collection's waiting documents, or these of them, due now. Fold first. Returns how many. */
export async function flush(db: Queryable, collection: string, ids?: string[]): Promise<number> {
  const scope = ids ? rowsOf(collection, ids) : sql`collection = ${collection}::text`;
  const waiting = await db.query<{ id: string }>(
    sql`select document_id as id from reembed.ledger where ${scope} and (due_at is not null or attempts > 0)`,
  );
  for (const batch of chunk(
    waiting.map(({ id }) => id),
    ROWS_PER_STATEMENT,
  )) {
    await db.query(
      sql`update reembed.ledger set due_at = least(due_at, now()), deadline = least(deadline, now()),
            check_at = case when job is null then least(check_at, now()) else check_at end
          where ${lockedInOrder(collection, rowsOf(collection, batch))}`,
    );
  }
  return waiting.length;
}
