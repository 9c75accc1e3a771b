import { array, type Queryable, queryOne, type SQL, sql } from '@reembed/db';
import type { Amounts } from './counters.ts';
import { FINEST_SPAN } from './tally.ts';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Bucket widths, and how long each is kept, in seconds. */
export const SPANS = [
  { span: FINEST_SPAN, keep: HOUR },
  { span: 60, keep: DAY },
  { span: HOUR, keep: 35 * DAY },
  { span: DAY, keep: 800 * DAY },
] as const;

const ROLL_UP_BATCH = 10_000;

export function bucketOf(span: SQL, time: SQL): SQL {
  return sql`to_timestamp(coalesce(floor(extract(epoch from ${time}) / nullif(${span}, 0)) * ${span}, 0))`;
}

/** Moves tallies into history. Returns whether more are left. */
export async function rollUp(db: Queryable): Promise<boolean> {
  const { moved } = await queryOne<{ moved: number }>(
    db,
    sql`with taken as (
          delete from reembed.tallies
          where id = any(array(select id from reembed.tallies order by id limit ${ROLL_UP_BATCH}::int for update skip locked))
          returning collection, at, amounts
        ), rolled as (
          insert into reembed.history as history (span, bucket, collection, counter, amount)
          select span, ${bucketOf(sql`span`, sql`at`)}, collection, key, sum(value::float8)
          from taken, jsonb_each(amounts), unnest(${array([0, ...SPANS.map(({ span }) => span)], 'int')}) as span
          group by 1, 2, 3, 4 order by 1, 2, 3, 4
          on conflict (span, bucket, collection, counter) do update set amount = history.amount + excluded.amount
        )
        select count(*) as moved from taken`,
  );
  return moved === ROLL_UP_BATCH;
}

export async function pruneHistory(db: Queryable): Promise<void> {
  for (const { span, keep } of SPANS) {
    await db.query(
      sql`delete from reembed.history where span = ${span}::int and bucket < now() - make_interval(secs => ${keep}::int)`,
    );
  }
}

/**
 * Every count as rows of (bucket, collection, counter, amount) in buckets of `span` seconds, from the start of the
 * bucket that holds `since`. Includes what no worker has rolled up or folded yet.
 */
export function countsSince(span: number, since: SQL): SQL {
  const width = sql`${span}::int`;
  const start = bucketOf(width, since);
  return sql`(
    select bucket, collection, counter, amount from reembed.history where span = ${width} and bucket >= ${start}
    union all
    select ${bucketOf(width, sql`at`)}, collection, key, value::float8 from reembed.tallies, jsonb_each(amounts) where at >= ${start}
    union all
    select ${bucketOf(width, sql`at`)}, split_part(collection, ':', 1), 'events', events from (
      select date_bin(make_interval(secs => ${FINEST_SPAN}::int), at, 'epoch') as at, collection, sum(cardinality(document_ids)) as events
      from reembed.inbox where counted and at >= (select ${start}) group by 1, 2
    ) as unfolded
  )`;
}

/** Fleet-wide sums for all time, or for the current UTC day. */
export async function readTotals(
  db: Queryable,
  scope: { collection?: string; today?: boolean } = {},
): Promise<Amounts> {
  const rows = await db.query<{ counter: string; amount: number }>(
    sql`select counter, sum(amount) as amount from ${countsSince(scope.today ? DAY : 0, sql`now()`)} as counts
        where ${scope.collection === undefined ? sql`true` : sql`collection = ${scope.collection}::text`} group by 1`,
  );
  return Object.fromEntries(rows.map(({ counter, amount }) => [counter, amount]));
}

/** The sums for all time of each collection. */
export async function readTotalsByCollection(db: Queryable): Promise<Map<string, Amounts>> {
  const rows = await db.query<{ collection: string; amounts: Amounts }>(
    sql`select collection, json_object_agg(counter, amount) as amounts from (
          select collection, counter, sum(amount) as amount from ${countsSince(0, sql`now()`)} as counts group by 1, 2
        ) as summed group by 1`,
  );
  return new Map(rows.map(({ collection, amounts }) => [collection, amounts]));
}
