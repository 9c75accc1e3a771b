import { randomUUID } from 'node:crypto';
import { startLoop } from '@reembed/core';
import { milliseconds, sql } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';

const LEASE = 12_000;
const RENEW_EVERY = 3000;

export interface Duty {
  collection: string;
  duty: string;
  stopped: AbortSignal;
  /** Milliseconds before anyone tries again after a failure. */
  retryAfter: number;
}

/**
 * Does the work unless another worker is at it or it is resting, and says whether it did. The work may return the
 * milliseconds to rest. The lease is a row, since a pooler keeps no session lock.
 */
export async function withDuty(
  { control, log }: Pipeline,
  { collection, duty, stopped, retryAfter }: Duty,
  work: (signal: AbortSignal) => Promise<unknown>,
): Promise<boolean> {
  const holder = randomUUID();
  const row = sql`collection = ${collection}::text and duty = ${duty}::text`;
  const taken = await control.query(
    sql`insert into reembed.duties (collection, duty, holder, free_at)
        select ${collection}::text, ${duty}::text, ${holder}::uuid, now() + ${milliseconds(LEASE)}
        where not exists (select from reembed.duties where ${row} and free_at > now())
        on conflict (collection, duty) do update set holder = excluded.holder, free_at = excluded.free_at
        where duties.free_at <= now() returning 1`,
  );
  if (taken.length === 0) return false;

  const keepFor = (time: number) =>
    control.query(
      sql`update reembed.duties set free_at = now() + ${milliseconds(time)} where ${row} and holder = ${holder}::uuid returning 1`,
    );
  const lost = new AbortController();
  const renewal = startLoop({ name: `renewing the lease on ${duty}`, log, every: RENEW_EVERY }, async () => {
    if ((await keepFor(LEASE)).length === 0) lost.abort(new Error(`another worker has taken over ${duty}`));
  });
  let rest = retryAfter;
  try {
    const asked = await work(AbortSignal.any([stopped, lost.signal]));
    rest = typeof asked === 'number' ? asked : 0;
    return true;
  } finally {
    await renewal.stop();
    await keepFor(stopped.aborted ? 0 : rest);
  }
}
