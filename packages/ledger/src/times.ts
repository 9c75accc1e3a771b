import { type SQL, sql } from '@reembed/db';

/** Bounds a row whose document is edited without end: keeps the first 255 event times, and the last. */
export function cappedTimes(times: SQL): SQL {
  return sql`(case when cardinality(${times}) > 256 then (${times})[1:255] || (${times})[cardinality(${times})] else ${times} end)`;
}
