import { type KeyType, messageOf, type SourceConfig, UserError } from '@reembed/core';
import { array, commaList, isUnavailable, type Queryable, queryOne, type SQL, sql } from '@reembed/db';
import { resolvePreset } from '@reembed/presets';

/** A table, view, query or preset, checked against the database. */
export interface Relation {
  /** With any preset expanded. */
  config: SourceConfig;
  /** The published rows, as a `from` item named `source`. */
  from: SQL;
  keyType: KeyType;
  /** Ids as an array of the key's own type, so that its index serves the comparison. */
  keys(ids: string[]): SQL;
}

const KEY_TYPES: Record<string, KeyType> = {
  int2: 'smallint',
  int4: 'integer',
  int8: 'bigint',
  uuid: 'uuid',
  text: 'text',
  varchar: 'text',
  bpchar: 'char',
  name: 'text',
  citext: 'citext',
};

export function column(name: string): SQL {
  return sql`source.${quoted(name)}`;
}

export function quoted(name: string): SQL {
  return sql.raw(`"${name.replaceAll('"', '""')}"`);
}

/** SQL from the config. The line break ends a trailing comment. */
export function userSql(text: string): SQL {
  return sql.raw(`(${text.replace(/[;\s]+$/, '')}\n)`);
}

/** The quoted name of a table or view, given as Postgres stores it, with or without its schema or quotes. */
export async function findTable(db: Queryable, table: string): Promise<string> {
  const [found] = await db.query<{ name: string }>(
    sql`select format('%I.%I', nspname, relname) as name
        from pg_class join pg_namespace on pg_namespace.oid = relnamespace,
          unnest(${array([table, table.replaceAll('"', '')], 'text')}) with ordinality as given(name, rank)
        where relkind in ('r', 'p', 'v', 'm', 'f')
          and (nspname || '.' || relname = given.name or (relname = given.name and pg_table_is_visible(pg_class.oid)))
        order by rank limit 1`,
  );
  if (!found)
    throw new UserError(`there is no table or view named ${table}; give it as Postgres stores it, with its schema`);
  return found.name;
}

export function typeOf(db: Queryable, from: SQL, name: string): Promise<{ name: string; qualified: string }> {
  // `coalesce` sees through a domain to its base type.
  return queryOne(
    db,
    sql`select typname::text as name, format('%s.%I', typnamespace::regnamespace, typname) as qualified from pg_type
        where oid = pg_typeof(coalesce((select ${column(name)} from ${from} limit 0), null))`,
  );
}

/** The canonical id of a key that Postgres spelled. */
export function spellKey(key: string, keyType: KeyType): string {
  return keyType === 'citext' ? key.toLowerCase() : key;
}

export async function describeRelation(
  db: Queryable,
  collection: string,
  given: SourceConfig,
  extraColumns: string[],
): Promise<Relation> {
  try {
    const config = given.preset ? await resolvePreset(db, given) : given;
    const base = config.query
      ? sql`${userSql(config.query)} as source`
      : sql.raw(await findTable(db, config.table ?? ''));
    const from = sql`(select * from ${base} where ${userSql(config.where ?? 'true')}) as source`;
    const { id, text, metadata, variant, tenant, version } = config;
    const named = [id, ...text.map((entry) => entry.column), ...metadata, ...extraColumns, variant, tenant, version];
    await db.query(sql`select ${commaList(named.flatMap((name) => (name ? column(name) : [])))} from ${from} limit 0`);

    const type = await typeOf(db, from, id);
    const keyType = KEY_TYPES[type.name];
    if (!keyType)
      throw new UserError(
        `the key ${id} is a ${type.name}; use an integer, UUID or text column, or cast it in a query`,
      );
    return { config, from, keyType, keys: (ids) => sql`${array(ids, 'text')}::${sql.raw(type.qualified)}[]` };
  } catch (error) {
    if (isUnavailable(error)) throw error;
    throw new UserError(`collections.${collection}.source: ${messageOf(error).replace('column source.', 'column ')}`);
  }
}
