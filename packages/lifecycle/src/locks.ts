import { type Database, type Queryable, sql, sqlState, withSchemaLock } from '@reembed/db';
import pRetry from 'p-retry';

const LOCK_NOT_AVAILABLE = '55P03';

export function isLockTimeout(error: unknown): boolean {
  return sqlState(error) === LOCK_NOT_AVAILABLE;
}

/**
 * A schema change that needs an exclusive lock. Whatever queues behind such a lock waits as long as it does, so it
 * gives way quickly to a long reader and tries again.
 */
export function changeSchema<T>(
  db: Database,
  work: (transaction: Queryable) => Promise<T>,
  options: { retries: number; signal?: AbortSignal },
): Promise<T> {
  const attempt = () =>
    withSchemaLock(db, async (transaction) => {
      await transaction.query(sql`set local lock_timeout = '250ms'`);
      return work(transaction);
    });
  return pRetry(attempt, {
    ...options,
    minTimeout: 100,
    maxTimeout: 2000,
    shouldRetry: ({ error }) => isLockTimeout(error),
  });
}
