import { type Queryable, sql } from '@reembed/db';
import { findTable } from '@reembed/sources';
import { snakeCase } from 'es-toolkit';

export interface Column {
  name: string;
  /** Quoted where it has to be. */
  sql: string;
  /** The name in snake case, which the naming rules match. */
  words: string;
  /** As in pg_type, through a domain. */
  type: string;
  kind: 'text' | 'json' | 'boolean' | 'number' | 'time' | 'enum' | 'other';
  required: boolean;
  /** The labels of its enum, or the strings in its check constraints. */
  allowed: string[];
}

export interface Table {
  /** With its schema, as a config gives it. */
  name: string;
  bare: string;
  schema: string;
  sql: string;
  isView: boolean;
  hasRowSecurity: boolean;
  columns: Column[];
  /** The primary key comes first. */
  uniqueKeys: string[][];
  /** `table` is quoted and qualified, and `to` is quoted. */
  references: { column: string; table: string; to: string; cascades: boolean }[];
}

/** The tables and views that this role may read, less partitions and those of extensions. */
export async function readTables(db: Queryable, only?: string): Promise<Table[]> {
  const wanted = only
    ? sql`c.oid = ${only}::text::regclass`
    : sql`c.relkind in ('r', 'p', 'v', 'm') and not c.relispartition and n.nspname !~ '^(pg_|information_schema$)'
        and has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select')
        and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')`;
  const tables = await db.query<Table>(sql`
    select n.nspname || '.' || c.relname as name, c.relname as bare, n.nspname as schema,
      format('%I.%I', n.nspname, c.relname) as sql, c.relkind in ('v', 'm') as "isView", c.relrowsecurity as "hasRowSecurity",
      to_jsonb(array(
        select jsonb_build_object('name', attname, 'sql', quote_ident(attname), 'type', base.typname, 'required', attnotnull,
          'kind', case when base.typname in ('json', 'jsonb') then 'json' when base.typname in ('time', 'timetz') then 'other'
            else case base.typcategory when 'S' then 'text' when 'B' then 'boolean' when 'N' then 'number'
              when 'D' then 'time' when 'E' then 'enum' else 'other' end end,
          'allowed', array(
            select enumlabel::text from pg_enum where enumtypid = base.oid
            union select (regexp_matches(pg_get_constraintdef(k.oid), '''([\\w -]+)''', 'g'))[1] from pg_constraint k
            where k.contype = 'c' and (k.conrelid = c.oid and k.conkey = array[attnum] or k.contypid = own.oid)))
        from pg_attribute join pg_type own on own.oid = atttypid
          join pg_type base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
        where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum
      )) as columns,
      to_jsonb(array(
        select to_jsonb(array(
          select attname from pg_attribute where attrelid = c.oid and attnum = any(indkey[0:indnkeyatts - 1]) order by attnum))
        from pg_index where indrelid = c.oid and indisunique and indexprs is null and indpred is null
        order by indisprimary desc, indexrelid
      )) as "uniqueKeys",
      to_jsonb(array(
        select jsonb_build_object('column', own.attname, 'table', format('%s.%I', r.relnamespace::regnamespace, r.relname),
          'to', quote_ident(other.attname), 'cascades', confdeltype = 'c')
        from pg_constraint k join pg_class r on r.oid = confrelid
          join pg_attribute own on own.attrelid = c.oid and array[own.attnum] = conkey
          join pg_attribute other on other.attrelid = r.oid and array[other.attnum] = confkey
        where conrelid = c.oid and conparentid = 0
          and has_schema_privilege(r.relnamespace, 'usage') and has_table_privilege(r.oid, 'select')
      )) as references
    from pg_class c join pg_namespace n on n.oid = c.relnamespace where ${wanted} order by 1`);
  return tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) => ({ ...column, words: snakeCase(column.name) })),
  }));
}

/** By the name that a config gives. */
export async function readTable(db: Queryable, name: string): Promise<Table> {
  const [table] = await readTables(db, await findTable(db, name));
  if (!table) throw new Error(`${name} was dropped while it was being read`);
  return table;
}

/** The column whose name matches the earliest of these. */
export function columnNamed(columns: Column[], names: string[]): Column | undefined {
  return names.flatMap((name) => columns.find(({ words }) => words === name) ?? [])[0];
}
