import { type Queryable, sql } from '@reembed/db';

/** What the ledger holds for one collection, in documents. */
export interface Depth {
  collection: string;
  /** Events that no worker has folded into the ledger yet. */
  inbox: number;
  /** Edited and not yet indexed, wherever they are. */
  waiting: number;
  /** Of `waiting` and `bulk`: with a worker now, and failed at least once. */
  active: number;
  retrying: number;
  bulk: number;
  /** Indexed, with a last read to come. */
  settling: number;
  parked: number;
  /** The error of a document that is being retried. */
  error: string | null;
}

export function readDepths(db: Queryable): Promise<Depth[]> {
  const owed = sql`(owed or due_at is not null)`;
  return db.query<Depth>(
    sql`select split_part(collection, ':', 1) as collection, sum(inbox)::int8 as inbox, sum(waiting)::int8 as waiting,
          sum(active)::int8 as active, sum(retrying)::int8 as retrying, sum(bulk)::int8 as bulk,
          sum(settling)::int8 as settling, sum(parked)::int8 as parked, max(error) as error
        from (
          select collection, 0 as inbox, count(*) filter (where ${owed} and not bulk) as waiting, count(job) as active,
            count(error) as retrying, count(*) filter (where bulk) as bulk,
            count(*) filter (where not ${owed} and not bulk) as settling, 0 as parked, max(error) as error
          from reembed.ledger group by 1
          union all
          select collection, sum(cardinality(document_ids)), 0, 0, 0, 0, 0, 0, null from reembed.inbox group by 1
          union all
          select collection, 0, 0, 0, 0, 0, 0, count(*), null from reembed.parked group by 1
        ) as parts group by 1`,
  );
}
