import { type Loop, startLoop } from '@reembed/core';
import { endClientWaits, listClientWaits } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';

/** Milliseconds that one of our sessions may hold locks while it waits for its client. */
const PATIENCE = 10_000;

/**
 * Ends the transactions of processes that froze, or lost their host, between a statement and its commit. No timeout of
 * Postgres covers that gap, and the rows that such a session has locked could never be taken over.
 */
export function startReaper({ db, log }: Pipeline): Loop {
  let firstSeen = new Map<string, number>();
  // Not on the control connections, which may all be waiting for those very locks.
  return startLoop({ name: 'looking for stalled sessions', log, every: 2500 }, async () => {
    const now = performance.now();
    firstSeen = new Map((await listClientWaits(db)).map((wait) => [wait, firstSeen.get(wait) ?? now]));
    const stalled = [...firstSeen].filter(([, since]) => now - since >= PATIENCE).map(([wait]) => wait);
    const sessions = stalled.length && (await endClientWaits(db, stalled));
    if (sessions) log.warn({ sessions }, 'ended the open transaction of a process that is frozen or gone');
  });
}
