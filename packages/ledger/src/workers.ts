import { type Queryable, sql } from '@reembed/db';

export const HEARTBEAT_EVERY = 3000;

export interface WorkerInfo {
  id: string;
  name: string;
  startedAt: Date;
}

export async function announceWorker(db: Queryable, id: string, name: string): Promise<void> {
  await db.query(
    sql`with forgotten as (delete from reembed.workers where seen_at < now() - interval '1 hour' and id <> ${id}::uuid)
        insert into reembed.workers (id, name) values (${id}::uuid, ${name}::text)
        on conflict (id) do update set seen_at = now()`,
  );
}

export async function withdrawWorker(db: Queryable, id: string): Promise<void> {
  await db.query(sql`delete from reembed.workers where id = ${id}::uuid`);
}

export function liveWorkers(db: Queryable): Promise<WorkerInfo[]> {
  return db.query<WorkerInfo>(
    sql`select id, name, started_at as "startedAt" from reembed.workers
        where seen_at > now() - interval '15 seconds' order by started_at`,
  );
}
