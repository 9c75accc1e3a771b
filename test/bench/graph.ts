import { halfvecText } from '@reembed/vectors';
import { chunk, range } from 'es-toolkit';
import { rounded, seconds } from './measure.ts';
import { vectorOf, WIDTH } from './model.ts';

/** The sizes of the edits, backfill and search rows. */
const SIZES = [16_200, 54_200, 108_000];
const INSERTS = 1000;

/** pgvector's own costs on a plain table, with no Reembed: the floor under edits and backfills. */
export async function graph(rig) {
  await using database = await rig.database();
  const { sql } = database;
  await sql.unsafe(`create table vectors (id int primary key, embedding halfvec(${WIDTH}))`);
  for (const ids of chunk(range(Math.max(...SIZES) + INSERTS), 1000)) {
    await sql`insert into vectors ${sql(ids.map((id) => ({ id, embedding: halfvecText(vectorOf(`chunk ${id}`)) })))}`;
  }

  const rows = [{ name: 'Vectors', value: ['Build, s', 'Insert on one connection, ms'] }];
  for (const size of SIZES) {
    await sql.unsafe(`create table plain as select embedding from vectors where id < ${size}`);
    await sql.unsafe('alter table plain set (parallel_workers = 2)');
    const build = await seconds(() =>
      sql
        .unsafe(
          `set local maintenance_work_mem = '1GB'; create index on plain using hnsw (embedding halfvec_cosine_ops)`,
        )
        .simple(),
    );
    const insert = (from: number, to: number) =>
      sql`insert into plain select embedding from vectors where id >= ${size + from} and id < ${size + to}`;
    // The first half warms the cache.
    await insert(0, INSERTS / 2);
    const took = await seconds(() => insert(INSERTS / 2, INSERTS));
    rows.push({ name: rounded(size), value: [rounded(build), rounded((1000 * took) / (INSERTS / 2))] });
    await sql`drop table plain`;
  }
  return rows;
}
