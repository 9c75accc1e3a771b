import { type Queryable, sql } from '@reembed/db';
import { lockedInOrder } from '@reembed/ledger';

/** Jobs in flight lose their hold and write nothing. Their documents are read again at once. */
export async function restartJobs(db: Queryable, collection: string): Promise<void> {
  await db.query(
    sql`update reembed.ledger set job = null, reader = null, check_at = now()
        where ${lockedInOrder(collection, sql`collection = ${collection}::text and reader is not null`)}`,
  );
}
