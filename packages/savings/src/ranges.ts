import { epochMilliseconds, type Queryable, queryOne, sql } from '@reembed/db';
import type { Amounts } from './counters.ts';
import { bucketOf, countsSince, DAY, HOUR, SPANS } from './history.ts';
import { FINEST_SPAN } from './tally.ts';

/** Each range is this many buckets of history, the current one included. */
const RANGES = {
  '5m': { span: FINEST_SPAN, buckets: 60 },
  '1h': { span: 60, buckets: 60 },
  '24h': { span: HOUR, buckets: 24 },
  '7d': { span: HOUR, buckets: 168 },
  '30d': { span: DAY, buckets: 30 },
  '1y': { span: DAY, buckets: 365 },
  all: { span: DAY, buckets: SPANS[3].keep / DAY },
} as const;

export type Range = keyof typeof RANGES;
export const RANGE_NAMES = Object.keys(RANGES) as Range[];

export interface Point {
  /** The start of the bucket, in epoch milliseconds. */
  at: number;
  events: number;
  /** Calls for edits. */
  calls: number;
}

export interface RangeCounts {
  /** The width of a point, in milliseconds. */
  step: number;
  /** A point for every bucket, the empty ones too. */
  series: Point[];
  byCollection: Map<string, Amounts>;
}

const FEWEST_POINTS = 14;

/** The counts of one collection or of all. One statement reads them, so the series and the sums agree. */
export async function readRange(db: Queryable, range: Range, collection?: string): Promise<RangeCounts> {
  const { span, buckets } = RANGES[range];
  const since = sql`now() - make_interval(secs => ${span * (buckets - 1)}::int)`;
  const scope = collection === undefined ? sql`true` : sql`collection = ${collection}::text`;
  const { latest, points, sums } = await queryOne<{
    latest: number;
    points: Point[] | null;
    sums: Record<string, Amounts> | null;
  }>(
    db,
    sql`select ${epochMilliseconds(bucketOf(sql`${span}::int`, sql`now()`))} as latest,
          (select json_agg(point order by at) from (
            select ${epochMilliseconds(sql`bucket`)} as at,
              coalesce(sum(amount) filter (where counter = 'events'), 0) as events,
              coalesce(sum(amount) filter (where counter = 'live.calls'), 0) as calls
            from ${countsSince(span, since)} as counts
            where ${scope} and counter in ('events', 'live.calls') group by bucket
          ) as point) as points,
          (select json_object_agg(collection, amounts) from (
            select collection, json_object_agg(counter, amount) as amounts from (
              select collection, counter, sum(amount) as amount
              from ${countsSince(range === 'all' ? 0 : span, since)} as counts where ${scope} group by 1, 2
            ) as summed group by 1
          ) as gathered) as sums`,
  );

  const step = span * 1000;
  const inUse = Math.max(FEWEST_POINTS, (latest - (points?.[0]?.at ?? latest)) / step + 1);
  const length = range === 'all' ? inUse : buckets;
  const found = new Map(points?.map((point) => [point.at, point]));
  const series = Array.from({ length }, (_, index) => {
    const at = latest - (length - 1 - index) * step;
    return found.get(at) ?? { at, events: 0, calls: 0 };
  });
  return { step, series, byCollection: new Map(Object.entries(sums ?? {})) };
}
