import { sql } from 'drizzle-orm';
import { array, type Queryable } from './database.ts';
import { APPLICATION_NAME } from './postgres.ts';

/** A session, and the state that it is in, as one string. */
const WAIT = sql`concat_ws(' ', pid, backend_xid, extract(epoch from state_change))`;

/** Our own sessions that have written or locked something, and wait for their client. */
const WAITING_FOR_CLIENT = sql`pg_stat_activity where datname = current_database() and usename = session_user
  and application_name = ${APPLICATION_NAME}::text and backend_xid is not null and wait_event_type = 'Client'`;

/** These read only memory, so a longer wait means a dead connection, and would put off every takeover. */
const PROMPTLY = { timeout: 4000 };

export async function listClientWaits(db: Queryable): Promise<string[]> {
  const rows = await db.query<{ wait: string }>(sql`select ${WAIT} as wait from ${WAITING_FOR_CLIENT}`, PROMPTLY);
  return rows.map(({ wait }) => wait);
}

/** Ends the sessions that are still in these waits, and returns how many. */
export async function endClientWaits(db: Queryable, waits: string[]): Promise<number> {
  const ended = await db.query(
    sql`select pg_terminate_backend(pid) from ${WAITING_FOR_CLIENT} and ${WAIT} = any(${array(waits, 'text')})`,
    PROMPTLY,
  );
  return ended.length;
}
