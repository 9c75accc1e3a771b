import { connectPostgres, type PostgresDatabase } from '@reembed/db';

/** One connection, for as long as `work` takes. */
export async function using<T>(url: string, work: (db: PostgresDatabase) => Promise<T>): Promise<T> {
  const db = connectPostgres(url, { size: 1, timeout: 30_000 });
  return work(db).finally(db.close);
}
