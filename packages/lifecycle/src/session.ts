import { connectPostgres, installationId, type Queryable } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';

/**
 * Gives the work a connection that keeps its settings, which a `concurrently` statement has no transaction to hold.
 * Behind a pooler that is QUEUE_DATABASE_URL, if it leads to the same database. With none, the work gets `undefined`.
 */
export async function withSession<T>(
  { db, embedded, environment }: Pipeline,
  signal: AbortSignal,
  work: (session: Queryable | undefined) => Promise<T>,
): Promise<T> {
  for (const url of embedded ? [] : new Set([environment.DATABASE_URL, environment.QUEUE_DATABASE_URL])) {
    if (!url) continue;
    signal.throwIfAborted();
    const session = connectPostgres(url, { size: 1, timeout: Infinity, idleTimeout: 3600 });
    const close = () => session.close();
    signal.addEventListener('abort', close);
    try {
      const leadsTo = await installationId(session).catch(() => undefined);
      if (leadsTo === (await installationId(db)) && (await session.isDirect())) return await work(session);
    } finally {
      signal.removeEventListener('abort', close);
      await close();
    }
  }
  return work(undefined);
}
