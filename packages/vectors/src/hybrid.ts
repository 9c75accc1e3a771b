import { type Queryable, type SQL, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';
import { matchesFilters, SEARCH_COLUMNS } from './search-function.ts';

/** A term that this many chunks hold says nothing about any of them. */
const COMMON = sql.raw('300');
const MOST_WORDS = sql.raw('24');
/** The constant of the vector side's reciprocal rank. The usual 60 would bury a document that only its code finds. */
const DAMPING = sql.raw('5');
// No stemming and no stop words: it is there for names and codes, in any language.
const WORDS = sql`to_tsvector('simple', content)`;

function wordsIndexName({ id }: Pick<Index, 'id'>): string {
  return `chunks_${id}_words`;
}

export async function hasWordsIndex(db: Queryable, index: Pick<Index, 'id'>): Promise<boolean> {
  const found = await db.query(
    sql`select from pg_indexes where schemaname = 'reembed' and indexname = ${wordsIndexName(index)}::text`,
  );
  return found.length > 0;
}

/** Builds or drops the full-text index that hybrid search needs. Call it under the schema lock. */
export async function setWordsIndex(transaction: Queryable, index: Index, wanted: boolean): Promise<void> {
  if (wanted === (await hasWordsIndex(transaction, index))) return;
  const name = sql.raw(wordsIndexName(index));
  await transaction.query(
    wanted
      ? sql`create index ${name} on ${namesOf(index).chunks} using gin (${WORDS})`
      : sql`drop index reembed.${name}`,
    { timeout: Infinity },
  );
}

/**
 * Fuses the vector search's ranking with a full-text one. Postgres's own rank ignores how rare a word is, so each word,
 * and the query as a whole, weighs more the fewer chunks hold it.
 */
export function hybridFunction(index: Index): SQL {
  const { documents, chunks, search, hybrid, halfvec, distance } = namesOf(index);
  return sql`
    create or replace function ${hybrid}(
      query ${halfvec}, k int, of_tenant text, of_variant text, filter jsonb, per_document int, words text
    ) returns table (${SEARCH_COLUMNS}) language plpgsql stable set enable_seqscan = off set jit = off
    as $function$
    #variable_conflict use_column
    begin
      perform reembed.require(
        to_regclass('reembed.${sql.raw(wordsIndexName(index))}') is not null,
        'hybrid search needs search: { hybrid: true } in the config'
      );
      return query
        with terms as (
          (select plainto_tsquery('simple', word) as term from unnest(tsvector_to_array(to_tsvector('simple', words))) as word
           order by length(word) desc limit ${MOST_WORDS})
          union select plainto_tsquery('simple', words)
        ), holders as (
          select held.*, count(*) over (partition by term) as holders from terms, lateral (
            select c.row_key, c.hash from ${chunks} c where ${WORDS} @@ term
              and exists (select from ${documents} d where d.row_key = c.row_key and ${matchesFilters} offset 0)
            limit ${COMMON}
          ) as held
        ), weighed as (
          select distinct on (row_key) row_key, hash, sum(ln(${COMMON}.0 / holders)) as weight
          from holders where holders < ${COMMON} group by 1, 2 order by 1, 3 desc
        ), by_words as (
          select d.document_id, d.variant, d.metadata, (weight / max(weight) over ()) ^ 2 as share, jsonb_build_array(jsonb_build_object(
            'position', array_position(d.hashes, c.hash) - 1, 'content', c.content, 'score', 1 - (c.embedding ${distance} query)
          )) as chunks
          from (select * from weighed where weight >= (select max(weight) / 2 from weighed) order by weight desc limit 2 * k) as best
          join ${documents} d using (row_key) join ${chunks} c using (row_key, hash)
        ), hits as (
          select *, true as has_words from by_words
          union all
          select document_id, variant, metadata, ${DAMPING}.0 / (${DAMPING} - 1 + row_number() over (order by score desc)), chunks, false
          from ${search}(query, 2 * k, of_tenant, of_variant, filter, per_document)
        ), fused as (
          select document_id, variant, metadata, (sum(share) / 2)::float8 as score,
            bool_or(has_words) as has_words, jsonb_path_query_array(jsonb_agg(chunks order by has_words desc), '$[*][*]') as chunks
          from hits group by 1, 2, 3
        )
        select document_id, variant, score, metadata, (
          select jsonb_agg(chunk) from (
            select chunk from jsonb_array_elements(chunks) with ordinality as listed(chunk, place)
            group by chunk order by min(place) limit per_document
          ) as first
        ) from fused order by score desc, has_words desc limit k;
    end
    $function$`;
}
