import { type Queryable, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';
import { SEARCH_COLUMNS } from './search-function.ts';

export function viewName(collection: string) {
  return sql`reembed.${sql.identifier(`${collection}_chunks`)}`;
}

/** Points a collection's view at an index. The column types never change, so users' own views and grants survive. */
export async function publishView(transaction: Queryable, index: Index): Promise<void> {
  const { documents, chunks, halfvec } = namesOf(index);
  // Of the ways to number chunks, only this one lets `order by embedding <=> …` use HNSW.
  await transaction.query(
    sql`create or replace view ${viewName(index.collection)} as
        select d.document_id, d.variant, d.tenant, place - 1 as position, c.content, d.metadata, c.embedding::${halfvec}
        from ${chunks} c join ${documents} d using (row_key), unnest(array_positions(d.hashes, c.hash)) as place`,
  );
}

/**
 * `reembed.search`, the function that users call. It runs as its owner, so that one grant outlasts every reindex, and
 * nobody else may call it until granted.
 */
export async function publishSearch(transaction: Queryable, vectorSchema: string): Promise<void> {
  await transaction.query(
    sql`create or replace function reembed.search(
          collection text, embedding ${sql.raw(vectorSchema)}.halfvec, k int default 10, tenant text default null,
          of_variant text default null, filter jsonb default null, chunks_per_document int default 1, words text default null
        ) returns table (${SEARCH_COLUMNS})
        language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $function$
        declare
          live reembed.indexes;
        begin
          select * into live from reembed.indexes i where i.collection = $1 and i.state = 'live';
          perform reembed.require(live.id is not null, format('no collection is named %s', $1));
          perform reembed.require(not live.requires_tenant or $4 is not null, format('searching %s needs a tenant', $1));
          return query execute format(case
            when $8 is null then 'select * from reembed.search_%s($1, $2, $3, $4, $5, $6)'
            else 'select * from reembed.hybrid_%s($1, $2, $3, $4, $5, $6, $7)'
          end, live.id) using $2, $3, $4, $5, $6, $7, $8;
        end
        $function$`,
  );
  await transaction.query(sql`revoke all on function reembed.search from public`);
}
