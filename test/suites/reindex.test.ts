import { setTimeout as sleep } from 'node:timers/promises';
import { activeRuns, drop, reindex, rollback } from '@reembed/lifecycle';
import { expect, test } from 'vitest';
import { startBackfilled, startStocked } from '../harness/lifecycle.ts';
import { faults } from '../harness/provider.ts';
import { articlesConfig } from '../harness/system.ts';

const NEXT = articlesConfig({ embedding: { model: 'next-model', dimensions: 32, shorten: true } });
const liveModel = async (system) => (await system.query('select model from reembed.models'))[0].model;

test('a model change under constant edits and searches gives no empty, mixed or failed result', async () => {
  const system = await startBackfilled({ articles: 300, latency: 20 });
  await system.write(300, { body: 'otters hold hands' });
  await system.post('cms', { id: 300 });
  await system.exec('create view mine as select document_id, embedding from reembed.articles_chunks');
  await system.idle();

  let isBusy = true;
  const seen = { searches: new Set(), views: new Set() };
  const repeat = async (step) => {
    for (let turn = 0; isBusy; turn++) await Promise.all([step(turn), sleep(25)]);
  };
  const load = Promise.all([
    repeat((turn) => system.save(1 + (turn % 7), { body: `edit number ${turn}` })),
    repeat(async () => {
      const { status, body } = await system.api(
        '/api/search?collection=articles&q=Title 300 otters hold hands&limit=5',
      );
      seen.searches.add(
        `${status} ${body.results?.length} ${body.results?.[0]?.id} ${body.results?.[0]?.score > 0.99}`,
      );
    }),
    repeat(async () => {
      const [{ documents, widths }] = await system.query(
        `select count(distinct document_id) as documents, string_agg(distinct vector_dims(embedding)::text, ',') as widths from mine`,
      );
      seen.views.add(`${documents} of width ${widths}`);
    }),
  ]);

  const report = await reindex(await system.runtimeWith(NEXT), 'articles');
  await expect.poll(() => seen.views.size).toBeGreaterThan(1);
  isBusy = false;
  await load;
  expect(report).toMatchObject({ matches: true });
  expect([...seen.searches]).toEqual(['200 5 300 true']);
  expect([...seen.views]).toEqual(['300 of width 64', '300 of width 32']);
  await system.idle();
  expect(await system.indexed()).toEqual(await system.published());
});

test('a new config spends nothing until a reindex, whose dry run builds nothing', async () => {
  const system = await startBackfilled({ articles: 10 });
  const { runtime } = await system.startProcess({ config: NEXT });
  expect(system.logs.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('reembed reindex articles'));
  const shown = [];
  await reindex(runtime, 'articles', { approve: (estimates) => void shown.push(...estimates) });
  expect(shown).toMatchObject([{ model: 'next-model', documents: 10, chunks: 10 }]);
  await system.sweep();
  expect(system.paid()).toEqual([]);
  expect(await system.query('select from reembed.indexes')).toHaveLength(1);
});

test('a rollback pays only for what the old index missed, and can itself be undone', async () => {
  const system = await startBackfilled({ articles: 20 });
  await expect(rollback(system.runtime, 'articles')).rejects.toThrow('no earlier index');
  const runtime = await system.runtimeWith(NEXT);
  await reindex(runtime, 'articles');
  await system.save(1, { body: 'after the swap' });
  await system.save(2, { status: 'draft' });
  await system.idle();
  expect(system.paid('test-model')).toEqual([]);

  system.provider.calls.length = 0;
  expect(await rollback(runtime, 'articles')).toMatchObject({ matches: true });
  expect([await liveModel(system), await system.indexed()]).toEqual(['test-model', await system.published()]);
  expect(await reindex(runtime, 'articles')).toMatchObject({ matches: true });
  expect(await liveModel(system)).toBe('next-model');
  expect(system.paid()).toEqual(['Title 1\n\nafter the swap']);
});

test('workers swap by themselves once the command is gone, and a rollback gives a build up', async () => {
  const system = await startBackfilled({ articles: 5 });
  const runtime = await system.runtimeWith(NEXT);
  system.provider.behave(({ model }) => (model === 'next-model' ? faults.unknownModel : undefined));
  await expect(reindex(runtime, 'articles', { patience: 0 })).rejects.toThrow('next-model is paused');
  expect(await rollback(runtime, 'articles')).toBe('abandoned');
  expect(await system.status()).toMatchObject({ building: false, run: null, model: 'test-model' });

  await expect(reindex(runtime, 'articles', { patience: 0 })).rejects.toThrow('next-model is paused');
  system.provider.behave();
  await runtime.embedder.resume();
  await expect.poll(() => activeRuns(system.db)).toHaveLength(0);
  expect([await liveModel(system), await system.indexed()]).toEqual(['next-model', await system.published()]);
});

test('an index that cannot take a document which the live one has goes live only by force', async () => {
  const system = await startBackfilled({ articles: 5 });
  const runtime = await system.runtimeWith(NEXT);
  system.provider.behave(({ model, inputs }) => {
    const at = inputs.findIndex((text) => text.startsWith('Title 3'));
    return model === 'next-model' && at >= 0 ? faults.inputTooLongAt(at) : undefined;
  });
  await expect(reindex(runtime, 'articles')).rejects.toThrow('cannot take 1 document that');
  expect([await liveModel(system), await system.indexed()]).toEqual(['test-model', await system.published()]);
  expect(await reindex(runtime, 'articles', { force: true })).toMatchObject({ matches: false, counts: { parked: 1 } });
  expect(await liveModel(system)).toBe('next-model');
});

test('a collection moves off a model that has stopped answering, with the edits that waited for it', async () => {
  const system = await startBackfilled({ articles: 10 });
  system.provider.behave(({ model }) => (model === 'test-model' ? faults.unknownModel : undefined));
  await system.save(1, { body: 'announced' });
  await system.write(2, { body: 'silent' });
  await system.write(11, { title: 'Never indexed' });
  expect(await reindex(await system.runtimeWith(NEXT), 'articles')).toMatchObject({ matches: true });
  expect([await liveModel(system), await system.indexed()]).toEqual(['next-model', await system.published()]);
});

test('an empty index is replaced without paying its model', async () => {
  const system = await startStocked({ articles: 5 });
  expect(await reindex(await system.runtimeWith(NEXT), 'articles')).toMatchObject({ matches: true });
  expect([system.paid('test-model').length, system.paid('next-model').length]).toEqual([0, 5]);
});

test('the same settings are embedded again only when asked anew', async () => {
  const system = await startBackfilled({ articles: 5 });
  await reindex(system.runtime, 'articles');
  expect(system.paid()).toEqual([]);
  await reindex(system.runtime, 'articles', { anew: true });
  expect(system.paid()).toHaveLength(5);
});

test("drop names a user's view rather than break it, and leaves no row of the collection", async () => {
  const system = await startBackfilled({ articles: 5 });
  await reindex(await system.runtimeWith(NEXT), 'articles');
  await system.save(1, { body: 'one more' });
  await system.idle();
  await system.exec('create view mine as select * from reembed.articles_chunks');
  expect(await drop(system.db, 'articles', 'old')).toBe(1);
  await expect(rollback(system.runtime, 'articles')).rejects.toThrow('no earlier index');
  await expect(drop(system.db, 'articles', 'all')).rejects.toThrow('view mine depends on');
  expect(await system.query('select from mine')).toHaveLength(5);

  await system.stop();
  await system.exec('drop view mine');
  await drop(system.db, 'articles', 'all');
  const tables = await system.query(`select tablename from pg_tables where schemaname = 'reembed'`);
  for (const { tablename } of tables) {
    expect(tablename).not.toMatch(/_\d+$/);
    expect(await system.query(`select t::text from reembed.${tablename} t where t::text like '%articles%'`)).toEqual(
      [],
    );
  }
});
