import { type Queryable, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';

const CHUNKS_SHOWN = 200;
const CHARACTERS_SHOWN = 2000;

export interface InspectedRow {
  variant: string | null;
  tenant: string | null;
  /** JSON text, so that no number is rounded. */
  metadata: string;
  fingerprint: string | null;
  textChangedAt: Date;
  chunkCount: number;
  chunks: {
    content: string;
    characters: number;
    /** Where its vector came from when the text last changed: the model, another document, or the version before. */
    origin: 'embedded' | 'copied' | 'kept';
  }[];
}

/** What an index holds for a document, a row for each variant, with the start of its first chunks. */
export function inspectRows(db: Queryable, index: Index, id: string): Promise<InspectedRow[]> {
  const { documents, chunks } = namesOf(index);
  return db.query<InspectedRow>(
    sql`select variant, tenant, metadata::text, fingerprint, text_changed_at as "textChangedAt",
          cardinality(hashes) as "chunkCount",
          (select coalesce(json_agg(json_build_object(
              'content', left(content, ${CHARACTERS_SHOWN}::int), 'characters', length(content),
              'origin', case when created_at < text_changed_at then 'kept' when copied then 'copied' else 'embedded' end
            ) order by position), '[]')
           from unnest(hashes[1:${CHUNKS_SHOWN}::int]) with ordinality as place(hash, position)
           join ${chunks} c on c.row_key = d.row_key and c.hash = place.hash) as chunks
        from ${documents} d where document_id = ${id}::text order by variant`,
  );
}
