import { InputError, parseJson, parseOrExplain } from '@reembed/core';
import { sql, sqlState } from '@reembed/db';
import { collectionOf, type Pipeline } from '@reembed/sync';
import { halfvecText, type Index, liveIndex, namesOf } from '@reembed/vectors';
import { filterOf } from './filter.ts';
import { type SearchQuery, type SearchRequest, type SearchResult, searchRequestSchema } from './request.ts';

export type Search = (request: SearchRequest) => Promise<SearchResult[]>;

const UNDEFINED_OBJECT = ['42883', '42P01'];

/** Searches with the live index's own model, also across a swap. */
export function createSearch(pipeline: Pick<Pipeline, 'db' | 'embedder' | 'collections'>): Search {
  const { db, embedder } = pipeline;
  // Saves a round trip. The search itself checks that the index is still the live one.
  const lastLive = new Map<string, Index>();

  async function searchIn(index: Index, query: SearchQuery): Promise<SearchResult[] | undefined> {
    const { collection, q, limit, tenant = null, variant = null, filter, chunksPerDocument } = query;
    if (!index.embedding) throw new InputError(`${collection} has embedding: false, so it cannot be searched`);
    if (index.requiresTenant && tenant === null)
      throw new InputError(`${collection} has tenants, so a search must name one`);

    const vector = await embedder.embedQuery(index.embedding, collection, q);
    const names = namesOf(index);
    const [search, words] = query.hybrid ? [names.hybrid, sql`, ${q}::text`] : [names.search, sql``];
    const [row] = await db.query<{ results: string }>(
      sql`select (
            select coalesce(json_agg(json_build_object(
              'id', document_id, 'variant', variant, 'score', score, 'metadata', metadata, 'chunks', chunks
            )), '[]')::text
            from ${search}(${halfvecText(vector)}::text::${names.halfvec}, ${limit}::int, ${tenant}::text, ${variant}::text,
              ${filterOf(index, filter)}, ${chunksPerDocument}::int${words})
          ) as results
          from reembed.indexes where id = ${index.id}::int and state = 'live' and requires_tenant = ${index.requiresTenant}::boolean`,
    );
    return row && (parseJson(row.results) as SearchResult[]);
  }

  return async (request) => {
    const query = parseOrExplain(searchRequestSchema, request, 'The search');
    const { name, search } = collectionOf(pipeline, query.collection);
    query.hybrid ??= search.hybrid;
    if (query.hybrid && !search.hybrid)
      throw new InputError(`hybrid search needs collections.${name}.search.hybrid set to true`);
    for (;;) {
      const index = lastLive.get(name) ?? (await liveIndex(db, name));
      try {
        const results = await searchIn(index, query);
        if (results) {
          lastLive.set(name, index);
          return results;
        }
        lastLive.delete(name);
      } catch (error) {
        // The index that was remembered may have been replaced and dropped since.
        if (!lastLive.delete(name) || !UNDEFINED_OBJECT.includes(sqlState(error) ?? '')) throw error;
      }
    }
  };
}
