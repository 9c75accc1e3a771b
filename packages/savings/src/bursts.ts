import { jsonb, type Queryable, type SQL, sql } from '@reembed/db';
import { lagCounter, type Outcome } from './counters.ts';
import type { Tally } from './tally.ts';

/** A document's events. `times` (epoch milliseconds, in order) always holds the last, but only 256 in all. */
export interface Burst {
  events: number;
  times: number[];
}

export interface FinishedBurst extends Burst {
  documentId: string;
  /** What became of the last event. The others merged into it, or failed with it. */
  outcome: Outcome;
  /** The size of the whole document, for the baseline. */
  bytes: number;
}

const BURSTS_KEPT = 50_000;

/** Counts each event at the time it arrived, so that the outcomes in any range add up to that range's events. */
export function countEvents(
  tally: Tally,
  collection: string,
  { events, times }: Burst,
  outcome: Outcome,
  sign = 1,
): void {
  const earlier = outcome === 'failed' ? 'failed' : 'merged';
  for (const time of times.slice(0, -1)) tally.add(collection, earlier, sign, time);
  tally.add(collection, earlier, sign * (events - times.length), times.at(-1));
  if (events > 0) tally.add(collection, outcome, sign, times.at(-1));
}

/** Takes back a burst's last event, to be counted again with the document that it is handed on to. */
export function handOnLastEvent(tally: Tally, collection: string, { times }: Burst): void {
  for (const counter of ['events', 'merged'] as const) tally.add(collection, counter, -1, times.at(-1));
}

/** Takes back the events of a document that is no longer parked, so that they can be counted anew. */
export function uncountFailed(tally: Tally, collection: string, burst: Burst): void {
  countEvents(tally, collection, burst, 'failed', -1);
}

/** Counts finished bursts in `tally`, and returns the write that keeps them. `now` is the database's time. */
export function recordBursts(tally: Tally, collection: string, finished: FinishedBurst[], now: number): SQL[] {
  const bursts = finished.filter(({ events }) => events > 0);
  for (const burst of bursts) {
    countEvents(tally, collection, burst, burst.outcome);
    if (burst.outcome === 'failed') continue;
    const last = burst.times.at(-1) ?? now;
    tally
      .add(collection, 'baseline.bytes', burst.bytes * burst.events, last)
      .add(collection, lagCounter(now - last), 1);
  }
  if (bursts.length === 0) return [];
  return [
    sql`insert into reembed.bursts (collection, document_id, events, times, outcome)
        select ${collection}::text, "documentId", events, times, outcome
        from jsonb_to_recordset(${jsonb(bursts)}) as burst("documentId" text, events int, times float8[], outcome text)`,
  ];
}

export async function pruneBursts(db: Queryable, collection: string): Promise<void> {
  await db.query(
    sql`delete from reembed.bursts where collection = ${collection}::text and id <= (
          select id from reembed.bursts where collection = ${collection}::text order by id desc offset ${BURSTS_KEPT}::int limit 1
        )`,
  );
}
