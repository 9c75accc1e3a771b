import { erase } from '@reembed/lifecycle';
import { createIndex, liveIndex } from '@reembed/vectors';
import { expect, test } from 'vitest';
import { holdNextCall } from '../harness/gate.ts';
import { indexedTexts } from '../harness/queries.ts';
import { articlesConfig, startSystem } from '../harness/system.ts';

/** Reembed's tables that hold this text anywhere. */
async function tablesHolding(system, text) {
  const found = [];
  for (const { name } of await system.query(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('reembed', 'bullmq')`,
  )) {
    if ((await system.query(`select 1 from ${name} t where strpos(t::text, $1) > 0`, [text])).length) found.push(name);
  }
  return found;
}

test('erase removes a document from every table, retired indexes included, and says that the source still has it', async () => {
  const system = await startSystem();
  await createIndex(system.db, { ...(await liveIndex(system.db, 'articles')), state: 'building' });
  await system.save(987654321, { body: 'confidential' });
  await system.save(2, { body: 'public' });
  await system.idle();
  await system.exec(`update reembed.indexes set state = 'retired' where state = 'building'`);
  expect(await tablesHolding(system, 'confidential')).toHaveLength(2);

  const { body } = await system.api('/api/erase', { collection: 'articles', id: '0987654321' });
  expect(body).toEqual({
    documents: 1,
    chunks: 2,
    stillInSource: 1,
    message: expect.stringContaining('source still holds 1'),
  });
  expect(await tablesHolding(system, 'confidential')).toEqual([]);
  expect(await tablesHolding(system, ',987654321,')).toEqual([]);
  expect(await indexedTexts(system.db)).toEqual({ 2: 'public' });
});

test.each([{ ids: [1] }, { tenant: 'gone' }])(
  'a job in flight cannot bring back what was erased by %j',
  async (scope) => {
    const system = await startSystem({ config: articlesConfig({ source: { tenant: 'account' } }) });
    await system.save(2, { body: 'public', account: 'stays' });
    await system.idle();
    const call = holdNextCall(system.provider);
    await system.save(1, { body: 'confidential', account: 'gone' });
    await call.reached;
    await system.exec('delete from articles where id = 1');

    expect(await erase(system.runtime, { collection: 'articles', ...scope })).toMatchObject({ stillInSource: 0 });
    call.open();
    await expect.poll(() => system.stats()).toMatchObject({ modelCalls: 2, waiting: 0 });
    await system.stop();
    expect(await tablesHolding(system, 'confidential')).toEqual([]);
    expect(await indexedTexts(system.db)).toEqual({ 2: 'public' });
  },
);

test('erasing a tenant empties its mirror, and a late webhook does not revive it', async () => {
  const source = { table: undefined, where: undefined, metadata: [], mirror: true, text: ['body'], tenant: 'owner.id' };
  const system = await startSystem({ config: articlesConfig({ source }) });
  const put = (id, owner, body) => system.post('cms', { id, version: 1, data: { body, owner: { id: owner } } });
  await put('a', 7, 'confidential');
  await put('b', 8, 'public');
  await system.idle();

  expect(await erase(system.runtime, { collection: 'articles', tenant: '7' })).toMatchObject({
    documents: 1,
    stillInSource: 0,
  });
  await put('a', 7, 'confidential');
  await system.idle();
  expect(await tablesHolding(system, 'confidential')).toEqual([]);
  expect(await indexedTexts(system.db)).toEqual({ b: 'public' });
});

test('erase needs the admin token, and one kind of scope', async () => {
  const system = await startSystem({ worker: false });
  expect((await system.api('/api/erase', { collection: 'articles', id: 1 }, 'search-token')).status).toBe(401);
  expect((await system.api('/api/erase', { collection: 'articles' })).body.error).toMatch(
    /either document ids or a tenant/,
  );
  expect((await system.api('/api/erase', { collection: 'articles', tenant: 'a' })).body.error).toMatch(
    /no source.tenant/,
  );
});
