import { type Queryable, sql, sqlState } from '@reembed/db';

/** The ids that a route's `lookup` gives for one changed row, from its first column. */
export async function lookUpParents(db: Queryable, query: string, id: string | null): Promise<string[]> {
  const parts = query
    .replace(/[;\s]+$/, '')
    .split(/\$1(?!\d)/)
    .map((part) => sql.raw(part));
  try {
    const rows = await db.query<{ id: string }>(
      sql`select distinct id::text from (${sql.join(parts, sql`${id}`)}\n) as parents(id) where id is not null`,
    );
    return rows.map((row) => row.id);
  } catch (error) {
    // An id that the related table's key cannot hold names no row.
    if (id !== null && ['22P02', '22003'].includes(sqlState(error) ?? '')) return [];
    throw error;
  }
}
