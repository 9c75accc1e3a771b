import { milliseconds, type Queryable, queryOne, type SQL, sql } from '@reembed/db';
import { pageByKey } from './paging.ts';
import { column, type Relation, spellKey, typeOf } from './relation.ts';
import { LIST_PAGE, type Versions } from './source.ts';

const TIMES = ['timestamptz', 'timestamp', 'date'];
const COUNTERS = ['int2', 'int4', 'int8', 'numeric', 'float4', 'float8', 'text', 'varchar'];

/** Pages in the key's own type and order, so that its index serves. */
export async function* listIds(
  db: Queryable,
  relation: () => Promise<Relation>,
  condition: SQL = sql`true`,
): AsyncGenerator<string[]> {
  const { config, from, keyType, keys } = await relation();
  const key = column(config.id);
  const pages = pageByKey((after) =>
    db.query(
      sql`select key::text as id from (
            select distinct ${key} as key from ${from}
            where ${after === undefined ? sql`${key} is not null` : sql`${key} > (${keys([after])})[1]`} and ${condition}
            order by 1 limit ${sql.raw(String(LIST_PAGE))}
          ) as page order by key`,
    ),
  );
  for await (const ids of pages) yield ids.map((id) => spellKey(id, keyType));
}

export function sqlVersions(db: Queryable, relation: () => Promise<Relation>): Versions {
  async function describe() {
    const { config, from } = await relation();
    if (!config.version) return undefined;
    return { from, version: column(config.version), type: await typeOf(db, from, config.version) };
  }

  return {
    async kind() {
      const name = (await describe())?.type.name ?? '';
      if (TIMES.includes(name)) return 'time';
      return COUNTERS.includes(name) ? 'counter' : undefined;
    },

    async mark(ago) {
      const described = await describe();
      if (!described) return null;
      const { from, version, type } = described;
      const utc = sql`(now() at time zone 'utc')`;
      let mark = sql`(select max(${version}) from ${from})`;
      if (type.name === 'timestamptz') mark = sql`now() - ${milliseconds(ago)}`;
      if (type.name === 'date') mark = sql`(${utc} - ${milliseconds(ago)})::date - 2`;
      // The writer's zone is unknown. Unless a row says otherwise, take it for the one furthest behind.
      if (type.name === 'timestamp') {
        const behind = sql`${utc} - interval '12 hours'`;
        mark = sql`greatest(${behind}, (select max(${version}) from ${from} where ${version} <= ${utc})) - ${milliseconds(ago)}`;
      }
      return (await queryOne<{ mark: string | null }>(db, sql`select to_jsonb(${mark}) #>> '{}' as mark`)).mark;
    },

    async *listAfter(mark) {
      const described = await describe();
      const isLater = described && sql`${described.version} > ${mark}::text::${sql.raw(described.type.qualified)}`;
      yield* listIds(db, relation, isLater);
    },

    async absent(ids) {
      const { config, from, keyType, keys } = await relation();
      const key = column(config.id);
      const rows = await db.query<{ id: string }>(
        sql`select ${key}::text as id from ${from} where ${key} = any(${keys(ids)})`,
      );
      const present = new Set(rows.map(({ id }) => spellKey(id, keyType)));
      return ids.filter((id) => !present.has(id));
    },
  };
}
