import { expect, test } from 'vitest';
import { services } from '../harness/database.ts';
import { createDatabase, runScript } from '../harness/postgres.ts';
import { faults } from '../harness/provider.ts';
import { indexedTexts } from '../harness/queries.ts';
import { ARTICLES_TABLE, articlesConfig, startSystem } from '../harness/system.ts';

const only = (source, rest = {}) =>
  articlesConfig({ source: { table: undefined, where: undefined, metadata: [], text: ['body'], ...source }, ...rest });
const UUID = 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11';

test.each([
  ['int', '7', ['7', '"7"', '"007"']],
  ['bigint', '9007199254740993', ['9007199254740993', '"9007199254740993"']],
  ['uuid', UUID, [`"${UUID.toUpperCase()}"`, `"${UUID.replaceAll('-', '')}"`]],
  ['text', `a:b/"c" {d},\\ NULL ü`, [JSON.stringify(`a:b/"c" {d},\\ NULL ü`)]],
  ['char(6)', 'cd', ['"cd    "']],
  ['varchar(20)', 'NULL', ['"NULL"']],
])('every spelling of a %s key names one document', async (type, id, spellings) => {
  const system = await startSystem({
    setup: `create table t (id ${type} primary key, body text); insert into t values ('${id}', 'text')`,
    config: only({ table: 't' }),
  });
  await system.post('cms', `[${spellings.map((spelling) => `{"id":${spelling}}`)}]`);
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ [id]: 'text' });
  expect(system.provider.calls).toHaveLength(1);
});

test('a view in another schema, with quoted names and typed metadata', async () => {
  const setup = `create schema "My CMS"; create view "My CMS"."Odd ""Posts""" as
    select 1 as "Key", 'the text'::text as "Body Text", 9007199254740993 as "order", array['a'] as tags, '{"x":1}'::jsonb as extra`;
  const system = await startSystem({
    setup,
    config: only({ table: 'My CMS.Odd "Posts"', id: 'Key', text: ['Body Text'], metadata: ['order', 'tags', 'extra'] }),
  });
  await system.post('cms', { id: 1 });
  await system.idle();
  expect(await system.query('select content, metadata::text from reembed.articles_chunks')).toMatchObject([
    { content: 'the text', metadata: '{"tags": ["a"], "extra": {"x": 1}, "order": 9007199254740993}' },
  ]);
});

test('all variants are reread together', async () => {
  const setup = `create table t (id int, locale text, body text); insert into t values (1, 'en', 'otter'), (1, 'fr', 'loutre'), (1, 'de', 'Otter')`;
  const system = await startSystem({
    setup,
    config: only({ query: 'select * from t -- all of it', variant: 'locale' }),
  });
  await system.post('cms', { id: 1 });
  await system.idle();
  await system.exec(`delete from t where locale = 'de'; update t set body = 'la loutre' where locale = 'fr'`);
  await system.post('cms', { id: 1 });
  await system.idle();
  expect(await system.chunks()).toMatchObject([
    { variant: 'en', content: 'otter' },
    { variant: 'fr', content: 'la loutre' },
  ]);
  expect(system.provider.calls.map((call) => call.inputs.length)).toEqual([3, 1]);
});

test('a change to a related row refreshes its parents', async () => {
  const setup = `create table authors (id int primary key, name text); create table t (id int primary key, author int);
    insert into authors values (5, 'first name'), (6, 'other'); insert into t values (1, 5), (2, 5), (3, 6)`;
  const routes = {
    post: 'articles',
    author: { collection: 'articles', lookup: 'select id from t where author = $1' },
    note: { collection: 'articles', parent: 'data.post' },
  };
  const config = only(
    { query: 'select t.id, name as body from t join authors a on a.id = t.author' },
    { hook: { collection: undefined, routes } },
  );
  const system = await startSystem({ setup, config });
  await system.post('cms', { id: 5, type: 'author.updated' });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'firstname', 2: 'firstname' });

  await system.post('cms', { id: 'n', type: 'note.updated', data: { post: { id: 3 } } });
  expect((await system.post('cms', { id: 1, type: 'media.updated' })).body).toMatchObject({ accepted: 0, ignored: 1 });
  await system.idle();
  expect(await system.chunks()).toHaveLength(3);
  expect(await system.stats()).toMatchObject({ events: 2, ignored: 1, waiting: 0 });

  system.provider.behave(() => faults.quota);
  await system.exec(`update authors set name = 'new name' where id = 5`);
  await system.post('cms', { id: 5, type: 'author.updated' });
  await expect.poll(async () => (await system.api('/api/status')).body.pauses).toHaveLength(1);
  expect(await system.stats()).toMatchObject({ events: 3, waiting: 1, savedCalls: 0 });
  expect((await system.api('/api/status')).body.collections[0].oldestWaiting.id).toMatch(/^[12]$/);
});

test.runIf(services)('a separate source database may be read-only', async () => {
  const source = await createDatabase(services.postgresUrl);
  await runScript(source, `${ARTICLES_TABLE}; insert into articles (id, body) values (1, 'elsewhere')`);
  await runScript(source, `alter database ${new URL(source).pathname.slice(1)} set default_transaction_read_only = on`);
  const system = await startSystem({ setup: '', env: { SOURCE_DATABASE_URL: source } });
  await system.post('cms', { id: 1 });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'elsewhere' });
});

test.each([
  [
    { config: articlesConfig({ source: { table: 'artikles' } }) },
    /collections.articles.source: there is no table or view named artikles/,
  ],
  [{ config: articlesConfig({ source: { text: ['bodi'] } }) }, /column bodi does not exist/],
  [{ config: articlesConfig({ source: { where: 'status = = 1' } }) }, /collections.articles.source: syntax error/],
  [{ config: articlesConfig({ source: { id: 'updated_at' } }) }, /use an integer, UUID or text column/],
  [{ env: { OPENAI_API_KEY: '' } }, /OPENAI_API_KEY/],
])('a start that cannot work stops with what to fix (%#)', async (options, message) => {
  await expect(startSystem(options)).rejects.toThrow(message);
});

test("a database's event is read by the collection's own key, old and new", async () => {
  const system = await startSystem({
    config: articlesConfig({ source: { id: 'slug' }, hook: { sender: 'supabase' } }),
  });
  const update = (from, to) =>
    system.post('cms', {
      type: 'UPDATE',
      schema: 'public',
      table: 'articles',
      old_record: { id: 1, slug: from },
      record: { id: 1, slug: to },
    });
  for (const [from, to] of [
    ['old', 'old'],
    ['old', 'new'],
  ]) {
    await system.write(1, { slug: to, body: 'text' });
    await update(from, to);
    await system.idle();
    expect(await indexedTexts(system.db)).toEqual({ [to]: 'text' });
  }
});

test("a CMS's bulk edit is not held to the batch limit, since it would not be sent again", async () => {
  const system = await startSystem({ config: articlesConfig({ hook: { sender: 'directus' } }), worker: false });
  const keys = Array.from({ length: 1500 }, (_, at) => at);
  expect(
    (await system.post('cms', { event: 'articles.items.update', collection: 'articles', keys })).body,
  ).toMatchObject({ accepted: 1500 });
});
