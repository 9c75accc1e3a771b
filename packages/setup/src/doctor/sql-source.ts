import type { SourceConfig } from '@reembed/core';
import { type Database, type Queryable, queryOne, sql } from '@reembed/db';
import { resolvePreset } from '@reembed/presets';
import { column, type Relation } from '@reembed/sources';
import { findFilter } from '../inspect/filter.ts';
import { readTable } from '../inspect/tables.ts';
import { findTextColumns, stemOf } from '../inspect/text.ts';
import { ok, type Verdict, warn } from './finding.ts';

const SOME_UUID = '00000000-0000-0000-0000-000000000000';

/** A view or query hides its tables, so the planner is asked, with scans of whole tables as its last resort. */
function plansByKey(db: Database, { config, from, keys, keyType }: Relation): Promise<boolean> {
  const key = keyType === 'uuid' ? SOME_UUID : '31415';
  return db.transaction(async (transaction) => {
    await transaction.query(sql`set local enable_seqscan = off`);
    const plan = await transaction.query<{ 'QUERY PLAN': string }>(
      sql`explain select from ${from} where ${column(config.id)} = any(${keys([key])})`,
    );
    return plan.some(({ 'QUERY PLAN': line }) => line.includes('Index Cond') && line.includes(key));
  });
}

export async function keyIndex(db: Database, given: SourceConfig, relation: Relation): Promise<Verdict> {
  const { id } = relation.config;
  const name = given.table ?? given.preset?.table;
  const table = name ? await readTable(db, name) : undefined;
  const [found, slow] = [
    ok(`an index serves the key ${id}`),
    `no index serves the key ${id}, so each reread scans the table`,
  ];
  if (!table || table.isView)
    return (await plansByKey(db, relation)) ? found : warn(slow, `Index the column or expression behind ${id}.`);

  const { indexed } = await queryOne<{ indexed: boolean }>(
    db,
    sql`select exists (
          select from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0]
          where indrelid = ${table.sql}::text::regclass and attname = ${id}::text and indisvalid and indpred is null
        ) as indexed`,
  );
  if (indexed || (await plansByKey(db, relation))) return found;
  return warn(slow, `CREATE INDEX ON ${table.sql} (${table.columns.find((one) => one.name === id)?.sql})`);
}

/** Rows that would be indexed and should not be, or that we cannot see. */
export async function visibility(db: Queryable, source: SourceConfig): Promise<Verdict[]> {
  const name = source.table ?? source.preset?.table;
  if (!name) return [];
  const table = await readTable(db, name);
  const verdicts: Verdict[] = [];
  const { active } = await queryOne<{ active: boolean }>(
    db,
    sql`select row_security_active(${table.sql}::text) as active`,
  );
  if (active) {
    const fix = 'If it hides published rows, give the role a policy that shows them, or BYPASSRLS.';
    verdicts.push(warn('row-level security applies to this role, and a row that it hides counts as deleted', fix));
  }
  if (source.table && !source.where) {
    const { conditions, unclear } = await findFilter(db, table);
    const proposal = [...conditions, ...unclear.map(({ condition }) => condition(['VALUE']))].join(' and ');
    if (proposal)
      verdicts.push(
        warn(
          'it has no filter, so drafts may be indexed',
          `Set source.where to: ${proposal}. If all rows are public, set it to 'true'.`,
        ),
      );
  }
  return verdicts;
}

/** Columns that read as text and are not embedded. A query has chosen its own. */
export async function unindexedColumns(db: Queryable, given: SourceConfig, { config }: Relation): Promise<string[]> {
  const used = new Set([config.id, ...config.text.map((entry) => entry.column)].map(stemOf));
  let fields: { column: string }[] = [];
  if (given.table) fields = await findTextColumns(db, await readTable(db, given.table));
  if (given.preset) fields = (await resolvePreset(db, { ...given, text: [] })).text;
  return fields.map((field) => field.column).filter((name) => !used.has(stemOf(name)));
}
