import { epochMilliseconds, type Queryable, queryOne, sql } from '@reembed/db';
import { rowsOf } from './lease.ts';

/** What is owed on one document. */
export interface Owed {
  stage: 'window' | 'queued' | 'active' | 'needs-model' | 'retrying' | 'settling';
  /** No edit led to it, but a backfill, repair or reindex. */
  bulk: boolean;
  /** Events that are not indexed yet, and the latest of them. */
  events: number;
  lastEventAt: Date | null;
  /** Milliseconds until its next read, by the database's clock; null where no time is set. */
  dueIn: number | null;
  attempts: number;
  error: string | null;
}

export interface LedgerEntry {
  owed: Owed | null;
  parked: { reason: string; parkedAt: Date } | null;
}

/** All that the inbox, the ledger and the parked list hold for a document, at one moment. */
export async function inspectEntry(db: Queryable, collection: string, id: string): Promise<LedgerEntry> {
  const own = rowsOf(collection, [id]);
  const { stage, reason, parkedAt, ...rest } = await queryOne<
    Omit<Owed, 'stage'> & { stage: Owed['stage'] | null; reason: string | null; parkedAt: Date }
  >(
    db,
    sql`select case
            when error is not null then 'retrying'
            when needs_model_since is not null and job is null then 'needs-model'
            when due_at > now() or unfolded.events > 0 then 'window'
            when job is not null then 'active'
            when owed or due_at is not null then 'queued'
            when check_at is not null then 'settling'
          end as stage, coalesce(bulk, false) and unfolded.events = 0 as bulk,
          unfolded.events + coalesce(events_in_ledger, 0) as events, greatest(last_at, unfolded.at) as "lastEventAt",
          ${epochMilliseconds(sql`
            coalesce(due_at, case when job is null and unfolded.events = 0 then nullif(check_at, 'infinity') end) - now()
          `)} as "dueIn",
          coalesce(attempts, 0) as attempts, error, reason, parked_at as "parkedAt"
        from (
          select coalesce(sum(cardinality(array_positions(document_ids, ${id}::text))), 0)::int as events, max(at) as at
          from reembed.inbox where collection = ${collection}::text and ${id}::text = any(document_ids)
        ) as unfolded
        left join (select *, events + claimed_events as events_in_ledger from reembed.ledger where ${own}) as entry on true
        left join (select reason, parked_at from reembed.parked where ${own}) as parking on true`,
  );
  return { owed: stage && { stage, ...rest }, parked: reason === null ? null : { reason, parkedAt } };
}

export interface OldestWaiting {
  collection: string;
  /** Null for a related row, whose documents are not looked up yet. */
  id: string | null;
  /** Its first event that is not indexed yet. */
  since: Date;
}

/** For each collection that has one. It reads the whole ledger, which has no index on this time. */
export function readOldestWaiting(db: Queryable): Promise<OldestWaiting[]> {
  const first = sql`coalesce(claimed_times[1], times[1])`;
  return db.query<OldestWaiting>(
    sql`with earliest as (select collection, min(${first}) as time from reembed.ledger where not bulk group by 1)
        select distinct on (1) split_part(collection, ':', 1) as collection,
          case when collection not like '%:%' then id end as id, since from (
          select collection, id, to_timestamp(time / 1000) as since from earliest, lateral (
            select document_id as id from reembed.ledger
            where ledger.collection = earliest.collection and not bulk and ${first} = time order by check_at limit 1
          ) as found where time is not null
          union all
          select collection, document_ids[1], at from reembed.inbox
          where id in (select min(id) from reembed.inbox group by collection)
        ) as candidates order by 1, since`,
  );
}
