import { type Queryable, sql } from '@reembed/db';
import type { Burst } from './bursts.ts';
import type { Outcome } from './counters.ts';

export interface PastBurst extends Burst {
  outcome: Outcome;
  finishedAt: Date;
}

/** A document's latest bursts, newest first. */
export function recentBursts(db: Queryable, collection: string, id: string, limit: number): Promise<PastBurst[]> {
  // Sorting apart keeps the planner from walking the whole collection's bursts in order.
  return db.query<PastBurst>(
    sql`with own as materialized (
          select * from reembed.bursts where collection = ${collection}::text and document_id = ${id}::text
        )
        select events, to_json(times) as times, outcome, finished_at as "finishedAt" from own
        order by id desc limit ${limit}::int`,
  );
}

/**
 * Up to `limit` events of a collection's latest bursts, oldest first. The times that a very long burst did not keep
 * are spread evenly before its last, where a replay would otherwise see a pause.
 */
export function sampleEvents(db: Queryable, collection: string, limit: number) {
  // A failed burst is left out, since it is recorded again once its document is indexed.
  return db.query<{ id: string; time: number }>(
    sql`select * from (
          select document_id as id, round(time) as time from (
            select document_id, times, cardinality(times) as kept, events - cardinality(times) as lost from reembed.bursts
            where collection = ${collection}::text and outcome <> 'failed' order by id desc limit ${limit}::int
          ) as latest, lateral (
            select unnest(times)
            union all
            select times[kept - 1] + (times[kept] - times[kept - 1]) * step / (lost + 1)
            from generate_series(1, lost) as step where kept > 1
          ) as event(time) limit ${limit}::int
        ) as sample order by time`,
  );
}
