import { array, epochMilliseconds, milliseconds, type Queryable, sql } from '@reembed/db';
import { type Claim, lockedInOrder, rowsOf } from './lease.ts';
import { cappedTimes } from './times.ts';

/** How long a claim waits for a worker to start on it. A job that Redis lost is evicted again after this. */
const CLAIM_LEASE = 10_000;

/** The live or the bulk rows of one collection. */
export interface Backlog {
  collection: string;
  bulk: boolean;
  /** Milliseconds until a row needs looking at; negative when overdue. */
  nextCheck: number;
  needsModel: boolean;
}

/** What each collection has waiting, from two index probes apiece. */
export function surveyBacklogs(db: Queryable, collections: string[]): Promise<Backlog[]> {
  const same = sql`ledger.collection = part.collection collate "C" and ledger.bulk = kind.bulk`;
  return db.query<Backlog>(
    sql`select collection, bulk, ${epochMilliseconds(sql`least(next.check_at, now() + interval '1 day') - now()`)} as "nextCheck",
          (select needs_model_since from reembed.ledger where ${same} and needs_model_since is not null and job is null
           order by needs_model_since limit 1) is not null as "needsModel"
        from unnest(${array(collections, 'text')}) as part(collection), (values (false), (true)) as kind(bulk),
          lateral (select check_at from reembed.ledger where ${same} order by check_at limit 1) as next`,
  );
}

export interface Eviction {
  collection: string;
  bulk: boolean;
  /** The token that the job must show. */
  job: string;
  limit: number;
  /** Whether to take the rows that wait for nothing but the model. */
  withModel: boolean;
}

/** Claims due documents for a job, and returns their ids. */
export async function evict(db: Queryable, eviction: Eviction): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const limit = eviction.limit - ids.length;
    const looked = await claimOrPostpone(db, { ...eviction, limit });
    for (const { id } of looked) if (id !== null) ids.push(id);
    if (looked.length < limit || ids.length === eviction.limit) return ids;
  }
}

/** Ends a claim that no reader has started on, so that its documents are evicted again at once. */
export async function declineClaim(db: Queryable, { collection, ids, job }: Claim): Promise<void> {
  const unstarted = sql`${rowsOf(collection, ids)} and job = ${job}::uuid and reader is null`;
  await db.query(
    sql`update reembed.ledger set job = null, check_at = now() where ${lockedInOrder(collection, unstarted)}`,
  );
}

/**
 * A row whose window has moved on is postponed, and comes back with a null id. Any other is claimed: a window that is
 * due closes, so that the next event opens a new one, and `check_at` becomes the lease.
 */
function claimOrPostpone(db: Queryable, { collection, bulk, job, limit, withModel }: Eviction) {
  const part = sql`collection = ${collection}::text and bulk = ${bulk}::boolean`;
  const state = sql`document_id, owed or coalesce(due_at <= now(), true) as ready, coalesce(due_at <= now(), false) as closing`;
  const waitsForModel = sql`(needs_model_since is not null and job is null)`;
  return db.query<{ id: string | null }>(
    sql`with for_model as (
          select ${state} from reembed.ledger where ${part} and ${waitsForModel} and ${withModel}::boolean
          order by needs_model_since limit ${limit}::int for update skip locked
        ), due as (
          select ${state} from reembed.ledger
          where ${part} and check_at <= now() and not (${waitsForModel} and ${withModel}::boolean)
          order by check_at limit ${limit}::int - (select count(*) from for_model) for update skip locked
        ), picked as (
          select * from for_model union all select * from due
        )
        update reembed.ledger set
          check_at = case when ready then now() + ${milliseconds(CLAIM_LEASE)} else due_at end,
          job = case when ready then ${job}::uuid end,
          reader = null,
          owed = ready,
          claimed_events = claimed_events + case when closing then events else 0 end,
          claimed_times = case when closing then ${cappedTimes(sql`claimed_times || times`)} else claimed_times end,
          events = case when closing then 0 else events end,
          times = case when closing then '{}' else times end,
          due_at = case when not closing then due_at end,
          deadline = case when not closing then deadline end
        from picked
        where collection = ${collection}::text and ledger.document_id = picked.document_id
          and ledger.document_id = any(array(select document_id from picked))
        returning case when ready then ledger.document_id end as id`,
  );
}
