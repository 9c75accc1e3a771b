import type { SourceConfig } from '@reembed/core';
import { commaList, type Queryable, type SQL, sql } from '@reembed/db';
import { assemble } from './assemble.ts';
import { column, describeRelation, quoted, type Relation, spellKey } from './relation.ts';
import { READ_BUDGET, type Source, type SourceDocument } from './source.ts';
import { listIds, sqlVersions } from './sql-listing.ts';

/** A preset's query names the CMS's tables, and editors add more. */
const DESCRIBE_EVERY = 30_000;

export interface SqlSource extends Source {
  relation(): Promise<Relation>;
}

type ReadRow = Record<`text_${number}`, string | null> & {
  id: string;
  variant: string | null;
  tenant: string | null;
  version: string | null;
  metadata: string;
  prefixes: Record<string, string>;
  bytes: number;
  deferred: boolean;
};

export function sqlSource(db: Queryable, collection: string, config: SourceConfig, extraColumns: string[]): SqlSource {
  let described: { relation: Relation; at: number } | undefined;

  async function relation(): Promise<Relation> {
    if (!described || Date.now() - described.at > DESCRIBE_EVERY) {
      described = { relation: await describeRelation(db, collection, config, extraColumns), at: Date.now() };
    }
    return described.relation;
  }

  return {
    relation,
    readLimit: 500,
    list: () => listIds(db, relation),
    versions: sqlVersions(db, relation),
    keyType: async () => (await relation()).keyType,
    async read(ids, prefixColumns) {
      const current = await relation();
      const rows = await db.query<ReadRow>(readStatement(current, ids, prefixColumns)).catch((error: unknown) => {
        described = undefined;
        throw error;
      });
      const documents = new Map<string, SourceDocument>(ids.map((id) => [id, { rows: [] }]));
      for (const [id, variants] of Map.groupBy(rows, (row) => spellKey(row.id, current.keyType))) {
        const raw = variants.map((row) => ({
          ...row,
          texts: current.config.text.map((_, index) => row[`text_${index}`]),
        }));
        if (variants[0]?.deferred) documents.delete(id);
        else documents.set(id, assemble(current.config, raw, variants[0]?.bytes ?? 0));
      }
      return documents;
    },
  };
}

/** Sizes come first, so that text past the document limit or the read's budget never leaves the server. */
function readStatement({ config, from, keys }: Relation, ids: string[], prefixColumns: string[]): SQL {
  const label = (name: string | undefined) => (name ? sql`${column(name)}::text` : sql`null::text`);
  const object = (names: string[], value: (name: string) => SQL) =>
    sql`(select to_jsonb(reembed_object) from (
      select ${commaList([...new Set(names)].map((name) => sql`${value(name)} as ${quoted(name)}`))}
    ) as reembed_object)`;
  const texts = config.text.map((entry, index) => ({ value: label(entry.column), name: sql.raw(`text_${index}`) }));
  const size = sql.join(
    texts.map(({ name }) => sql`coalesce(octet_length(${name}), 0)::int8`),
    sql` + `,
  );
  const wanted = sql`not deferred and bytes <= ${config.maxBytes}::int8`;

  return sql`
    with found as materialized (
      select ${column(config.id)} as key, ${label(config.variant)} as variant, ${label(config.tenant)} as tenant,
        to_jsonb(${config.version ? column(config.version) : sql`null::text`}) #>> '{}' as version,
        ${object(config.metadata, column)}::text as metadata,
        ${object(prefixColumns, (name) => sql`left(coalesce(${label(name)}, ''), 1000)`)} as prefixes,
        ${commaList(texts.map(({ value, name }) => sql`${value} as ${name}`))}
      from ${from} where ${column(config.id)} = any(${keys(ids)})
    ), sizes as (
      select key, bytes::int8, sum(bytes) over (order by key) - bytes > ${READ_BUDGET}::int as deferred
      from (select key, sum(${size}) as bytes from found group by key) as documents
    )
    select key::text as id, variant, tenant, version, metadata, prefixes, bytes, deferred,
      ${commaList(texts.map(({ name }) => sql`case when ${wanted} then ${name} end as ${name}`))}
    from found join sizes using (key)`;
}
