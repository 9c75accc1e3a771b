import { randomUUID } from 'node:crypto';
import { createLogger, parseConfig, parseEnvironment } from '@reembed/core';
import { openRuntime } from '@reembed/runtime';
import { findTarget, installTrigger } from '@reembed/setup/trigger';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { indexedTexts } from '../harness/queries.ts';
import { ARTICLES_TABLE, articlesConfig, startSystem } from '../harness/system.ts';

const PARTITIONED = `${ARTICLES_TABLE} partition by range (id); create table rest partition of articles default`;

async function watched(options = {}) {
  const system = await startSystem(options);
  await installTrigger(system.db, await findTarget(system.runtime, 'articles'));
  return system;
}

/** One of the user's own connections, which keeps its warnings. */
function writer({ databaseUrl }) {
  const warnings = [];
  const client = postgres(databaseUrl, { max: 1, onnotice: ({ message }) => warnings.push(message) });
  onTestFinished(() => client.end({ timeout: 0 }));
  return Object.assign(async (script) => await client.unsafe(script).simple(), { warnings });
}

test('a long transaction ends fresh and costs one call, and holds up no other edit', async () => {
  const system = await watched({ config: articlesConfig({ debounce: { quiet: '50ms', maxWait: '100ms' } }) });
  const long = writer(system);
  await long(`begin; insert into articles (id, title) values (1, 'start')`);
  await long(`do $$ begin for n in 1..2500 loop update articles set title = 'edit' || n; end loop; end $$`);
  await system.write(2, { title: 'other' });
  await expect.poll(() => indexedTexts(system.db)).toEqual({ 2: 'other' });

  await long('commit');
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'edit2500', 2: 'other' });
  expect(system.provider.calls.map(({ inputs }) => inputs)).toEqual([['other'], ['edit2500']]);
});

test.each(['repeatable read', 'serializable'])('%s writers commit while workers fold and index', async (level) => {
  const system = await watched();
  const writers = [writer(system), writer(system)];
  for (const write of writers) await write(`begin isolation level ${level}; select 1`);
  // Each writer then touches a document whose ledger row changed after its snapshot.
  await system.post('cms', [{ id: 0 }, { id: 1 }]);
  await system.save(5, { title: 'other' });
  await expect.poll(() => indexedTexts(system.db)).toEqual({ 5: 'other' });
  for (const [id, write] of writers.entries()) await write(`insert into articles (id, title) values (${id}, 'mine')`);
  for (const write of writers.toReversed()) await write('commit');

  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 0: 'mine', 1: 'mine', 5: 'other' });
  expect(writers.flatMap(({ warnings }) => warnings)).toEqual([]);
});

test('a huge statement after small ones fills inbox rows of at most 1,000 ids', async () => {
  const system = await watched({ worker: false });
  const write = writer(system);
  await write('insert into articles (id) select generate_series(1, 50500)');
  for (let n = 0; n < 7; n++) await write(`update articles set title = '${n}' where id = 1`);
  await write(`delete from reembed.inbox; update articles set title = 'all'`);
  expect([
    ...(await write(
      'select count(*)::int, max(cardinality(document_ids)), sum(cardinality(document_ids))::int from reembed.inbox',
    )),
  ]).toEqual([{ count: 51, max: 1000, sum: 50_500 }]);
});

test('a writer needs no rights on our schema, and a citext key is folded', async () => {
  const setup = `create extension citext; ${ARTICLES_TABLE.replace('id int', 'id citext')}`;
  const system = await watched({ setup, worker: false });
  const role = `writer_${randomUUID().slice(0, 8)}`;
  const write = writer(system);
  await write(`create role ${role}; grant insert, truncate on articles to ${role}; set role ${role}`);
  await write(`insert into articles (id) values ('MiXed'); truncate articles`);
  expect([...(await system.query('select document_ids as ids from reembed.inbox'))]).toEqual([
    { ids: ['mixed'] },
    { ids: ['mixed'] },
  ]);
});

test.each([ARTICLES_TABLE, PARTITIONED])(
  'a locked inbox costs a statement one wait and one warning %#',
  async (setup) => {
    const system = await watched({ setup, worker: false });
    const [locker, write] = [writer(system), writer(system)];
    await locker('begin; lock table reembed.inbox');
    await write('begin; insert into articles (id) select generate_series(1, 100)');
    expect(write.warnings).toEqual([expect.stringMatching(/did not record a change to articles: .*lock timeout/)]);

    await locker('rollback');
    await write('insert into articles (id) values (101); commit');
    expect(await system.query('select from articles')).toHaveLength(101);
    expect(await system.query('select from reembed.inbox')).toHaveLength(1);
  },
);

test('installing waits for a long transaction without queueing other writers behind it', async () => {
  const system = await startSystem({ worker: false });
  const target = await findTarget(system.runtime, 'articles');
  const [long, other] = [writer(system), writer(system)];
  await long('begin; insert into articles (id) values (1)');
  await expect(installTrigger(system.db, target, 0)).rejects.toThrow(/A long transaction/);

  const installing = installTrigger(system.db, target);
  await expect
    .poll(() => other(`select from pg_locks where not granted and relation = 'articles'::regclass`))
    .toHaveLength(1);
  await other('insert into articles (id) values (2)');
  await long('commit');
  expect(await installing).toBe(true);
});

test('refuses a preset and a separate source database, but not another URL for the same one', async () => {
  const { url, exec } = await openDatabase();
  await exec(ARTICLES_TABLE);
  const targetWith = (SOURCE_DATABASE_URL, config = articlesConfig()) => {
    const environment = parseEnvironment({ DATABASE_URL: url, SOURCE_DATABASE_URL });
    const runtime = openRuntime({ config: parseConfig(config), environment, log: createLogger('silent') });
    return findTarget(runtime, 'articles').finally(runtime.close);
  };
  await expect(targetWith((await openDatabase()).url)).rejects.toThrow(/separate database/);
  expect(await targetWith(`${url}?sslmode=disable`)).toMatchObject({ members: [{ name: 'public.articles' }] });
  const preset = articlesConfig({ source: { table: undefined, preset: { cms: 'strapi', table: 'articles' } } });
  await expect(targetWith(url, preset)).rejects.toThrow(/strapi spreads a document/);
});
