import { findTarget, installTrigger, refreshTriggers, removeTrigger, triggerScript } from '@reembed/setup/trigger';
import { expect, test } from 'vitest';
import { indexedTexts } from '../harness/queries.ts';
import { ARTICLES_TABLE, articlesConfig, startSystem } from '../harness/system.ts';

const PARTITIONED = `${ARTICLES_TABLE} partition by range (id);
  create table low partition of articles for values from (0) to (100);
  create table high partition of articles for values from (100) to (200)`;
const LAYOUTS = [
  ['a plain table', ARTICLES_TABLE],
  ['a partitioned table', PARTITIONED],
];

/** With no worker, so that the inbox shows what the trigger wrote. */
async function watch(setup, options = {}) {
  const system = await startSystem({ setup, config: articlesConfig(options), worker: false });
  await installTrigger(system.db, await findTarget(system.runtime, 'articles'));
  async function reported(script) {
    await system.exec(script);
    const rows = await system.query('delete from reembed.inbox returning document_ids as ids');
    return rows.flatMap(({ ids }) => ids).sort();
  }
  return { ...system, reported };
}

test('carries inserts, edits, unpublishes, deletes and a truncate to the index', async () => {
  const system = await startSystem();
  await system.exec(triggerScript(await findTarget(system.runtime, 'articles')));
  const after = async (script) => {
    await system.exec(script);
    await system.idle();
    return indexedTexts(system.db);
  };
  expect(await after(`insert into articles (id, title) values (1, 'a'), (2, 'b'), (3, 'c')`)).toEqual({
    1: 'a',
    2: 'b',
    3: 'c',
  });
  expect(await after(`update articles set id = 9, title = 'z' where id = 1`)).toEqual({ 9: 'z', 2: 'b', 3: 'c' });
  expect(await after(`update articles set status = 'draft' where id = 2; delete from articles where id = 3`)).toEqual({
    9: 'z',
  });
  expect(await after('truncate articles')).toEqual({});
});

test.each(LAYOUTS)('reports only changes that matter, on %s', async (_name, setup) => {
  const { reported } = await watch(`${setup}; alter table articles add views int, add extra json, add kicker text`, {
    source: { tenant: 'account', metadata: ['slug', 'extra'], version: 'updated_at' },
    chunking: { prefix: 'kicker' },
  });
  expect(await reported('insert into articles (id) values (1), (2)')).toEqual(['1', '2']);
  expect(await reported('update articles set views = 1, updated_at = now(), title = title')).toEqual([]);
  for (const column of ['title', 'body', 'slug', 'extra', 'account', 'kicker', 'status'])
    expect(await reported(`update articles set ${column} = '7' where id = 2`), column).toEqual(['2']);
  expect(await reported('update articles set id = 150 where id = 1')).toEqual(['1', '150']);
  expect(
    await reported(`insert into articles (id) values (2), (3) on conflict (id) do update set body = 'new'`),
  ).toEqual(['2', '3']);
  expect(await reported('begin; delete from articles; rollback')).toEqual([]);
});

test.each(LAYOUTS)('lets writes through as the schema changes, on %s', async (_name, setup) => {
  const { reported, exec, query } = await watch(setup);
  await reported(`insert into articles (id) values (1); update articles set body = 'a'`);
  expect(
    await reported(
      `update articles set body = 'b'; alter table articles alter body type varchar(9); update articles set body = 'c'`,
    ),
  ).toEqual(['1', '1']);
  expect(
    await reported(
      `update articles set body = 'd'; alter table articles rename body to text; update articles set text = 'e'`,
    ),
  ).toEqual(['1', '1']);
  expect(await reported(`alter table articles drop slug; update articles set title = 'f'`)).toEqual(['1']);
  expect(await reported('alter table articles rename id to key; insert into articles (key) values (2)')).toEqual([]);
  await exec('alter table articles rename key to id; drop table reembed.inbox; insert into articles (id) values (3)');
  await exec('drop schema reembed cascade; insert into articles (id) values (4)');
  expect(await query('select from articles')).toHaveLength(4);
});

test('follows writes straight to a partition, also one made later', async () => {
  const { reported } = await watch(PARTITIONED);
  expect(await reported('insert into low (id) values (1); insert into high (id) values (101)')).toEqual(['1', '101']);
  expect(
    await reported('create table later partition of articles default; insert into later (id) values (900)'),
  ).toEqual(['900']);
  expect(await reported('truncate low')).toEqual(['1']);
  expect(new Set(await reported('truncate articles'))).toEqual(new Set(['101', '900']));
});

test('follows a table that is inherited from', async () => {
  const { reported } = await watch(`${ARTICLES_TABLE}; create table heir () inherits (articles)`);
  expect(await reported('insert into heir (id) values (1)')).toEqual(['1']);
  expect(await reported(`update articles set body = 'x'`)).toEqual(['1']);
});

test.each([
  ['text', `(null), (''), (repeat('é', 257)), ('A b')`, ['A b']],
  ['char(5)', `('ab')`, ['ab']],
  ['uuid', `('{A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11}')`, ['a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11']],
  ['bigint', '(9007199254740993)', ['9007199254740993']],
])('spells a %s key as the ledger does, and skips impossible ones', async (type, values, expected) => {
  const columns = `(id ${type}, title text, body text, slug text, status text)`;
  const { reported, runtime, db, exec } = await watch(`create table articles ${columns}`);
  expect(await reported(`insert into articles (id) values ${values}`)).toEqual(expected);

  await exec('create table heir () inherits (articles)');
  await installTrigger(db, await findTarget(runtime, 'articles'));
  expect(await reported('delete from articles')).toEqual(expected);
});

test.each(['', 'partition by hash ("K""ey")'])('keeps odd names as names %s', async (partitioning) => {
  const odd = `it's $reembed$ 100%s \\ $1 --`;
  const table = '"My Schema"."Posts; drop"';
  const { reported } = await watch(
    `create schema "My Schema"; create table ${table} ("K""ey" int, "${odd}" text, "new" text, "Is Live" bool, state text) ${partitioning};
     ${partitioning && `create table "all rows" partition of ${table} for values with (modulus 1, remainder 0)`}`,
    { source: { table: 'My Schema.Posts; drop', id: 'K"ey', text: [odd], metadata: ['new'], where: '"Is Live"' } },
  );
  expect(await reported(`insert into ${table} values (1)`)).toEqual(['1']);
  expect(await reported(`update ${table} set state = 'x'`)).toEqual([]);
  expect(await reported(`update ${table} set "${odd}" = 'x'; update ${table} set "Is Live" = true`)).toEqual([
    '1',
    '1',
  ]);
  expect(await reported(`truncate ${table}`)).toContain('1');
});

test.each([
  ['articles.STATUS = chr(97)', ['id', 'title', 'body', 'slug', 'status']],
  ["to_jsonb(articles) ? 'x'", ['id', 'title', 'body', 'slug', 'account', 'status', 'updated_at']],
])('watches what the filter %s reads', async (where, columns) => {
  const { runtime } = await startSystem({ config: articlesConfig({ source: { where } }), worker: false });
  expect((await findTarget(runtime, 'articles')).columns).toEqual(columns);
});

test('follows the config when refreshed, and leaves nothing when removed', async () => {
  const { reported, db, runtime, startProcess, query } = await watch(ARTICLES_TABLE);
  expect(await installTrigger(db, await findTarget(runtime, 'articles'))).toBe(false);
  await reported('insert into articles (id) values (1)');
  const later = await startProcess({ api: true, config: articlesConfig({ source: { metadata: ['account'] } }) });
  await refreshTriggers(later.runtime);
  expect(await reported(`update articles set account = 'a'`)).toEqual(['1']);

  expect([await removeTrigger(db, 'articles'), await removeTrigger(db, 'articles')]).toEqual([true, false]);
  expect(await query(`select from pg_trigger where tgrelid = 'articles'::regclass`)).toHaveLength(0);
});

test.each([
  [{ table: 'recent' }, /recent is a view/],
  [{ table: 'frozen' }, /frozen is a materialized view/],
  [{ table: undefined, query: 'select * from articles' }, /its source is a query/],
  [{ table: undefined, where: undefined, mirror: true }, /it is a mirror/],
])('refuses %o with the reason', async (source, reason) => {
  const setup = `${ARTICLES_TABLE}; create view recent as table articles; create materialized view frozen as table articles`;
  const { runtime } = await startSystem({ setup, config: articlesConfig({ source }), worker: false });
  await expect(findTarget(runtime, 'articles')).rejects.toThrow(reason);
});
