import { APPLICATION_NAME, epochMilliseconds, type Queryable, sql } from '@reembed/db';

/** Gives the age, in milliseconds, of the oldest transaction that has written to the source and is still open; else 0. */
export type OpenWrites = () => Promise<number>;

/**
 * Any role sees which transactions are open, but not always since when. An age that is hidden is taken to run from
 * the last look that did not find the transaction, which errs towards one more reread.
 */
export function watchOpenWrites(db: Queryable): OpenWrites {
  let absentAt = new Map<string, number>();
  let lastLook = -Infinity;

  return async () => {
    const [started, previousLook] = [performance.now(), lastLook];
    const open = await db.query<{ xid: string; age: number | null }>(
      sql`select backend_xid::text as xid, ${epochMilliseconds(sql`clock_timestamp() - xact_start`)} as age
          from pg_stat_activity
          where datname = current_database() and backend_xid is not null and pid <> pg_backend_pid()
            and application_name <> ${APPLICATION_NAME}::text and usesysid is not null`,
    );
    absentAt = new Map(open.map(({ xid }) => [xid, absentAt.get(xid) ?? previousLook]));
    lastLook = Math.max(lastLook, started);
    return Math.max(0, ...open.map(({ xid, age }) => age ?? performance.now() - (absentAt.get(xid) ?? -Infinity)));
  };
}
