import type { DebouncePolicy } from '@reembed/core';
import { array, epochMilliseconds, milliseconds, type Queryable, queryOne, type SQL, sql, sqlState } from '@reembed/db';
import { cappedTimes } from './times.ts';

const COMMITS_PER_FOLD = 2000;
const EVENTS_PER_FOLD = 20_000;
const LOCK_NOT_AVAILABLE = '55P03';

type Policies = ReadonlyMap<string, DebouncePolicy>;

/**
 * Moves events from the inbox into the ledger, and counts them, in one statement. Returns whether more may be left.
 * Events of a collection that this process does not know stay for one that does.
 *
 * A window is due at `min(last event + quiet, first event + maxWait)`, as core's `dueAt` says. `check_at` only ever
 * moves earlier here, which keeps most updates off the index; the claim moves it on. `first` is a true condition
 * that runs before any row is locked.
 */
async function fold(db: Queryable, policies: Policies, first: SQL = sql`true`): Promise<boolean> {
  const names = array([...policies.keys()], 'text');
  const setting = (key: keyof DebouncePolicy) =>
    array(
      [...policies.values()].map((policy) => policy[key]),
      'float8',
    );

  const { commits, events } = await queryOne<{ commits: number; events: number }>(
    db,
    sql`with oldest as (
          select id, cardinality(document_ids) as events from reembed.inbox
          where collection = any(${names}) and ${first}
          order by id limit ${sql.raw(String(COMMITS_PER_FOLD))} for update skip locked
        ), taken as (
          delete from reembed.inbox where id = any(array(
            select id from (select id, sum(events) over (order by id) - events as before from oldest) as running
            where before < ${EVENTS_PER_FOLD}::int
          )) returning *
        ), bursts as (
          select collection, event.document_id collate "C" as document_id, min(at) as first_at, max(at) as last_at,
            count(*) filter (where counted) as events, max(event.version) as version,
            coalesce(array_agg(ms order by ms) filter (where counted), '{}') as times
          from (select *, ${epochMilliseconds(sql`at`)} as ms from taken offset 0) as taken,
            unnest(document_ids, versions) as event(document_id, version)
          group by 1, 2
        ), folded as (
          insert into reembed.ledger as ledger (collection, document_id, due_at, deadline, check_at, last_at, events, times, version)
          select collection, document_id, due_at, deadline, due_at, last_at, events, ${cappedTimes(sql`times`)}, version
          from bursts
          join unnest(${names}, ${setting('quiet')}, ${setting('maxWait')}) as policy(collection, quiet, max_wait) using (collection),
          lateral (select first_at + ${milliseconds(sql`max_wait`)} as deadline) as latest,
          lateral (select least(last_at + ${milliseconds(sql`quiet`)}, deadline) as due_at) as due
          order by 1, 2
          on conflict (collection, document_id) do update set
            due_at = least(greatest(ledger.due_at, excluded.due_at), ledger.deadline, excluded.deadline),
            deadline = least(ledger.deadline, excluded.deadline),
            check_at = case when ledger.job is null then least(ledger.check_at, excluded.due_at) else ledger.check_at end,
            last_at = greatest(ledger.last_at, excluded.last_at),
            events = ledger.events + excluded.events,
            times = ${cappedTimes(sql`ledger.times || excluded.times`)},
            version = greatest(ledger.version, excluded.version),
            owed = ledger.owed and (ledger.job is not null or not ledger.bulk),
            needs_model_since = case when not ledger.bulk then ledger.needs_model_since end,
            bulk = false
        ), counted as (
          insert into reembed.tallies (collection, at, amounts)
          select split_part(collection, ':', 1), min(at), jsonb_build_object('events', sum(cardinality(document_ids)))
          from taken where counted group by 1, date_trunc('second', at)
        )
        select count(*) as commits, coalesce(sum(cardinality(document_ids)), 0) as events from taken`,
  );
  return commits === COMMITS_PER_FOLD || events >= EVENTS_PER_FOLD;
}

/** As `fold`, but leaves the events for later if a row stays locked, as by a frozen worker, so that eviction goes on. */
export function foldUnlessLocked(db: Queryable, policies: Policies): Promise<boolean> {
  // Set from inside the statement, since there is no transaction around it.
  return fold(db, policies, sql`(select set_config('lock_timeout', '500ms', true)) is not null`).catch(
    (error: unknown) => {
      if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
      return false;
    },
  );
}

/** Folds until the inbox is drained. */
export async function foldAll(db: Queryable, policies: Policies): Promise<void> {
  while (await fold(db, policies));
}
