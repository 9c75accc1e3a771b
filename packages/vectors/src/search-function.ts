import { type SQL, sql } from '@reembed/db';
import { type Index, namesOf } from './indexes.ts';

/** A graph can miss a vector that is near no other, so a table below this size is searched exactly. */
const SMALL_BYTES = sql.raw(String(8 * 1024 * 1024));
/** So are fewer documents and chunks than these, among however many dead or filtered rows. */
const FEW_DOCUMENTS = sql.raw('100');
const FEW_CHUNKS = sql.raw('5000');

export const SEARCH_COLUMNS = sql`document_id text, variant text, score float8, metadata jsonb, chunks jsonb`;

/** A condition on the documents table, named `d`, inside a search function. */
export const matchesFilters = sql`($3 is null or d.tenant = $3) and ($4 is null or d.variant = $4) and ($5 is null or d.metadata @> $5)`;

/**
 * The nearest `k` documents. It walks the HNSW graph until it has seen that many, past dead rows, filtered rows and
 * more chunks of the same document. Where the candidates are few, or the walk ends short, it compares them all.
 */
export function searchFunction(index: Index): SQL {
  const { documents, chunks, search, halfvec, distance } = namesOf(index);
  const sizesOf = (matching: SQL) =>
    sql`array(select cardinality(hashes) from ${documents} d where ${matching} limit ${FEW_DOCUMENTS})`;
  return sql`
    create or replace function ${search}(
      query ${halfvec}, k int, of_tenant text, of_variant text, filter jsonb, per_document int
    ) returns table (${SEARCH_COLUMNS}) language plpgsql stable
    set hnsw.iterative_scan = relaxed_order set hnsw.scan_mem_multiplier = 4
    set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan
    as $function$
    #variable_conflict use_column
    declare
      filtered boolean := num_nonnulls(of_tenant, of_variant, filter) > 0;
      exact boolean := pg_relation_size('${chunks}') < ${SMALL_BYTES} and pg_table_size('${chunks}') < ${SMALL_BYTES};
      sizes int[];
      nearest refcursor;
      found_key uuid;
      found_hash uuid;
      keys uuid[] := '{}';
      best uuid[] := '{}';
    begin
      if not exact then
        if filtered then
          -- Planned each time, since the best plan depends on how rare the filter is.
          execute $$select ${sizesOf(matchesFilters)}$$ into sizes using query, k, of_tenant, of_variant, filter;
        else
          sizes := ${sizesOf(sql`true`)};
        end if;
        if cardinality(sizes) < ${FEW_DOCUMENTS} then
          exact := coalesce(sum(size), 0) < ${FEW_CHUNKS} from unnest(sizes) as size;
        end if;
      end if;

      if not exact then
        if filtered then
          open nearest no scroll for select c.row_key, c.hash from ${chunks} c
            where exists (select from ${documents} d where d.row_key = c.row_key and ${matchesFilters} offset 0)
            order by c.embedding ${distance} query;
        else
          open nearest no scroll for select c.row_key, c.hash from ${chunks} c order by c.embedding ${distance} query;
        end if;
        while cardinality(keys) < k loop
          fetch nearest into found_key, found_hash;
          exit when not found;
          if found_key <> all(keys) then
            keys := keys || found_key;
            best := best || found_hash;
          end if;
        end loop;
        close nearest;
      end if;

      if cardinality(keys) < k then
        best := '{}';
        execute $$select array(
          select d.row_key from ${documents} d join ${chunks} c using (row_key) where ${matchesFilters}
          group by d.row_key order by min(c.embedding ${distance} $1) limit $2
        )$$ into keys using query, k, of_tenant, of_variant, filter;
      end if;

      return query
        select d.document_id, d.variant, top.score, d.metadata, top.chunks
        from unnest(keys, best) as hit(row_key, hash),
          lateral (select * from ${documents} d where d.row_key = hit.row_key offset 0) as d,
          lateral (
            select max(near.score) as score, jsonb_agg(jsonb_build_object(
              'position', array_position(d.hashes, near.hash) - 1, 'content', near.content, 'score', near.score
            )) as chunks
            from (
              select c.hash, c.content, 1 - (c.embedding ${distance} query) as score from (
                select * from ${chunks} c where per_document = 1 and c.row_key = hit.row_key and c.hash = hit.hash
                union all
                select * from ${chunks} c where (per_document > 1 or hit.hash is null) and c.row_key = hit.row_key
              ) as c order by 3 desc limit per_document
            ) as near
          ) as top
        order by top.score desc;
    end
    $function$`;
}
