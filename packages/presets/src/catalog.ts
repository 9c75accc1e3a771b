import { UserError } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';
import { escapeIdentifier } from 'pg';

export interface Column {
  name: string;
  /** As in pg_type, such as `varchar` or `jsonb`. */
  type: string;
  /** The table that its foreign key points to. */
  references: string | null;
}

export interface Table {
  schema: string;
  name: string;
  /** Quoted and qualified. */
  sql: string;
  /** Whether a name with no schema means this table. */
  visible: boolean;
  readable: boolean;
  /** The primary key, where it is one column. */
  key: string | null;
  columns: Column[];
}

/** The tables of one schema, by name. */
export type Tables = ReadonlyMap<string, Table>;

/** The tables of each schema that holds a table with one of these names, each of which may be qualified. */
export async function readCatalog(db: Queryable, names: string[]): Promise<Tables[]> {
  const rows = await db.query<Omit<Table, 'sql'>>(sql`
    select n.nspname as schema, c.relname as name, pg_table_is_visible(c.oid) as visible,
      has_table_privilege(c.oid, 'select') as readable,
      (select attname from pg_constraint k join pg_attribute on attrelid = c.oid and array[attnum] = k.conkey
        where k.conrelid = c.oid and k.contype = 'p') as key,
      (select coalesce(jsonb_agg(jsonb_build_object('name', a.attname, 'type', t.typname, 'references',
          (select min(r.relname::text) from pg_constraint k join pg_class r on r.oid = k.confrelid
            where k.conrelid = c.oid and k.conkey = array[a.attnum])) order by a.attnum), '[]')
        from pg_attribute a join pg_type t on t.oid = a.atttypid
        where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped) as columns
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'p') and c.relnamespace in (
      select relnamespace from pg_class join pg_namespace s on s.oid = relnamespace
      where array[relname::text, s.nspname || '.' || relname] && ${sql.param(names)}::text[])
    order by visible desc, schema, name`);
  const tables = rows.map((row) => ({ ...row, sql: `${escapeIdentifier(row.schema)}.${escapeIdentifier(row.name)}` }));
  const schemas = Map.groupBy(tables, (table) => table.schema).values();
  return [...schemas].map((members) => new Map(members.map((table) => [table.name, table])));
}

/** A table, and the tables beside it. */
export async function findTable(db: Queryable, name: string): Promise<{ main: Table; tables: Tables }> {
  for (const tables of await readCatalog(db, [name])) {
    const main = tables
      .values()
      .find((table) => name === `${table.schema}.${table.name}` || name === configName(table));
    if (main) return { main, tables };
  }
  throw new UserError(
    `source.preset.table: the source database has no table "${name}". Give its name as Postgres stores it, with its ` +
      'schema if that is not on the search path',
  );
}

/** How a config names this table. */
export function configName(table: Table): string {
  return table.visible ? table.name : `${table.schema}.${table.name}`;
}

export function columnOf(table: Table | undefined, name: string): Column | undefined {
  return table?.columns.find((column) => column.name === name);
}

/** A table in which the CMS describes its content. Without it we could not tell which fields are private. */
export function systemTable(tables: Tables, name: string, cms: string): Table {
  const table = tables.get(name);
  if (!table) throw new UserError(`source.preset: there is no ${name} beside the table. Is this ${cms}'s database?`);
  if (!table.readable) {
    throw new UserError(`source.preset: the source role must read ${name}. Run: GRANT SELECT ON ${table.sql} TO ROLE`);
  }
  return table;
}
