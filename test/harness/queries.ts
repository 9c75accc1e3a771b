import { sql } from '@reembed/db';
import { viewName } from '@reembed/vectors';

/** A statement from text in which `$1`, `$2` and so on stand for `values`. */
export function bindText(text: string, values: unknown[]) {
  const parts = text.split(/\$(\d+)/);
  return sql.join(parts.map((part, at) => (at % 2 ? sql`${sql.param(values[Number(part) - 1])}` : sql.raw(part))));
}

export async function readChunks(db, collection: string) {
  const rows = await db.query(
    sql`select document_id as id, variant, tenant, position, content, metadata from ${viewName(collection)} order by 1, 2, 4`,
  );
  return [...rows];
}

/** Chunks hold the whole text, and only white space may differ. */
export const squeeze = (text: string) => text.replace(/\s+/g, '');

/** Each document's indexed text with no white space, by id. */
export async function indexedTexts(db, collection = 'articles'): Promise<Record<string, string>> {
  const byId = Map.groupBy(await readChunks(db, collection), (chunk) => chunk.id);
  return Object.fromEntries(
    [...byId].map(([id, chunks]) => [id, squeeze(chunks.map((chunk) => chunk.content).join(''))]),
  );
}
