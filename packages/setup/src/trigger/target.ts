import { type KeyType, type SourceConfig, UserError } from '@reembed/core';
import { epochMilliseconds, type Queryable, queryOne, sql } from '@reembed/db';
import { assertReachable, type Runtime } from '@reembed/runtime';
import { describeRelation, findTable } from '@reembed/sources';
import { prefixColumnsOf } from '@reembed/sync';
import { listIndexes } from '@reembed/vectors';
import { escapeRegExp } from 'es-toolkit';
import { prefixColumns } from '../inspect/prefix.ts';

/** What a collection's trigger watches. */
export interface Target {
  collection: string;
  /** The table first, then its partitions and heirs, each quoted and qualified. */
  members: { name: string; isPartition: boolean }[];
  /** A statement trigger misses rows that reach its table by way of a parent, and partitions that come later. */
  perRow: boolean;
  key: { name: string; type: KeyType };
  /** The key, and every column that can change the index. */
  columns: string[];
}

const REFUSED_KINDS: Record<string, string> = {
  v: 'a view, and writes go to the tables under it',
  m: 'a materialized view, and a refresh fires no trigger',
  f: 'a foreign table, and writes on the other server fire no trigger here',
};

function whyNot(source: SourceConfig): string | undefined {
  if (source.query) return 'its source is a query, so there is no one table to watch';
  if (source.preset) return `${source.preset.cms} spreads a document over several tables`;
  if (source.mirror) return 'it is a mirror, which only its sender fills';
  if (source.load) return 'its source is a function, so there is no table to watch';
  return undefined;
}

/** Two URLs can name one database, as when the source's has a read-only role. */
async function isOneDatabase({ db, sourceDb }: Runtime): Promise<boolean> {
  if (db === sourceDb) return true;
  await assertReachable(sourceDb, 'SOURCE_DATABASE_URL');
  const identity = sql`select current_database() || ${epochMilliseconds(sql`pg_postmaster_start_time()`)} as id`;
  const [ours, theirs] = await Promise.all([db, sourceDb].map((one) => queryOne<{ id: string }>(one, identity)));
  return ours?.id === theirs?.id;
}

/** Errs towards too many: a column that is watched for nothing costs a reread, and no call. */
function readByFilter(where: string, table: string, columns: string[]): string[] {
  const word = (name: string) =>
    `(?<![\\p{L}\\p{N}_$])${escapeRegExp(name.replaceAll('"', '""'))}(?![\\p{L}\\p{N}_$])"?`;
  const anyColumn = `\\s*\\.\\s*"?(?:${columns.map(word).join('|')})`;
  const readsWholeRow = new RegExp(`${word(table)}(?!"?${anyColumn})`, 'iu').test(where);
  return columns.filter((name) => readsWholeRow || new RegExp(word(name), 'iu').test(where));
}

/** A live index keeps its own prefix until a reindex, whatever the config says. */
async function storedPrefixes(db: Queryable, collection: string): Promise<string[]> {
  const tables = await db.query(sql`select from pg_tables where schemaname = 'reembed' and tablename = 'indexes'`);
  return tables.length ? prefixColumnsOf(await listIndexes(db, collection)) : [];
}

/** Throws `UserError`, with the reason, for a collection that no trigger can follow. */
export async function findTarget(runtime: Runtime, collection: string): Promise<Target> {
  const { db, collections } = runtime;
  const config = collections.get(collection);
  if (!config)
    throw new UserError(`No collection is named ${collection}. The config has ${[...collections.keys()].join(', ')}.`);
  const refuse = (reason: string) =>
    new UserError(`${collection} cannot have a trigger: ${reason}. Send its changes to a hook instead.`);

  const { source } = config;
  const reason = whyNot(source);
  if (reason) throw refuse(reason);
  if (!(await isOneDatabase(runtime)))
    throw refuse(
      "SOURCE_DATABASE_URL is a separate database, and a trigger can write only to its own database's inbox",
    );

  const name = await findTable(db, source.table ?? '');
  const table = await queryOne<{ bare: string; kind: string; perRow: boolean }>(
    db,
    sql`select relname as bare, relkind as kind,
          relkind = 'p' or exists (select from pg_inherits where pg_class.oid in (inhrelid, inhparent)) as "perRow"
        from pg_class where oid = ${name}::text::regclass`,
  );
  if (REFUSED_KINDS[table.kind]) throw refuse(`${source.table} is ${REFUSED_KINDS[table.kind]}`);
  const prefixes = prefixColumns(config);
  const { keyType } = await describeRelation(db, collection, source, prefixes);

  const attributes = await db.query<{ name: string }>(
    sql`select attname as name from pg_attribute
        where attrelid = ${name}::text::regclass and attnum > 0 and not attisdropped order by attnum`,
  );
  const members = await db.query<Target['members'][number]>(
    sql`with recursive tree(id) as (
          select ${name}::text::regclass::oid union select inhrelid from pg_inherits join tree on inhparent = id
        )
        select format('%I.%I', nspname, relname) as name, relispartition as "isPartition"
        from tree join pg_class on pg_class.oid = id join pg_namespace on pg_namespace.oid = relnamespace
        where relkind in ('r', 'p') order by id <> ${name}::text::regclass, 1`,
  );

  const names = attributes.map((attribute) => attribute.name);
  const watched = new Set([
    source.id,
    source.variant,
    source.tenant,
    ...source.text.map(({ column }) => column),
    ...source.metadata,
    ...prefixes,
    ...(await storedPrefixes(db, collection)),
    ...readByFilter(source.where ?? '', table.bare, names),
  ]);
  return {
    collection,
    members,
    perRow: table.perRow,
    key: { name: source.id, type: keyType },
    columns: names.filter((column) => watched.has(column)),
  };
}
