import { evict, takeLease } from '@reembed/ledger';
import { runJob } from '@reembed/sync';
import { expect, test } from 'vitest';
import { holdNextCall } from '../harness/gate.ts';
import { faults } from '../harness/provider.ts';
import { indexedTexts, squeeze } from '../harness/queries.ts';
import { articlesConfig, DIMENSIONS, paragraphs, startSystem } from '../harness/system.ts';

test('an edit during a call ends fresh', async () => {
  const system = await startSystem();
  const call = holdNextCall(system.provider);
  await system.save(1, { body: 'first' });
  await call.reached;
  await system.save(1, { body: 'second' });
  call.open();
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'second' });
  expect(system.provider.calls).toHaveLength(2);
});

test('a worker that has lost its lease writes nothing over newer work', async () => {
  const system = await startSystem();
  const call = holdNextCall(system.provider);
  await system.save(1, { body: 'old' });
  await call.reached;

  await system.write(1, { body: 'new' });
  await system.query(`update reembed.ledger set check_at = now()`);
  await expect.poll(() => indexedTexts(system.db)).toEqual({ 1: 'new' });
  call.open();
  await expect.poll(async () => (await system.stats()).modelCalls).toBe(2);
  await system.stop();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'new' });
});

test('a job that runs twice at once is written by its later run alone', async () => {
  const system = await startSystem({ worker: false });
  const job = { collection: 'articles', ids: ['1'], job: crypto.randomUUID() };
  const options = { model: { purpose: 'live', onWait() {} }, stopping: new AbortController().signal };
  await system.write(1, { body: 'old' });
  await system.query(
    `insert into reembed.ledger (collection, document_id, check_at, owed) values ('articles', '1', now(), true)`,
  );
  await evict(system.db, { ...job, bulk: false, limit: 1, withModel: true });

  const call = holdNextCall(system.provider);
  const first = runJob(system.runtime, job, options);
  await call.reached;
  await system.write(1, { body: 'new' });
  await runJob(system.runtime, job, options);
  call.open();
  await first;
  expect(await indexedTexts(system.db)).toEqual({ 1: 'new' });
  expect((await takeLease(system.db, job)).documents).toHaveLength(0);
});

test('a commit that lands after its webhook is found by the settle read', async () => {
  const system = await startSystem({ config: articlesConfig({ debounce: { settle: '2s' } }) });
  await system.save(1, { body: 'before' });
  await expect.poll(async () => (await system.stats()).waiting).toBe(0);
  await system.write(1, { body: 'after' });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'after' });
});

test('the settle read costs no call, and savings do not wait for it', async () => {
  const system = await startSystem({ config: articlesConfig({ debounce: { settle: '1500ms' } }) });
  await system.write(1, { body: 'text' });
  await system.post('cms', [{ id: 1 }, { id: 1 }]);
  await expect.poll(async () => (await system.stats()).savedCalls).toBe(1);
  expect(await system.query('select 1 from reembed.ledger')).toHaveLength(1);
  await system.idle();
  expect(system.provider.requests).toHaveLength(1);
});

test('a source that is behind the version in the event is read until it catches up', async () => {
  const system = await startSystem({ config: articlesConfig({ source: { version: 'updated_at' } }) });
  const rereadsLate = `select 1 from reembed.ledger where job is null and check_at > last_at + interval '900 ms'`;
  await system.write(1, { body: 'replica is behind', updated_at: '2027-01-01T00:00:00Z' });
  await system.post('cms', { id: 1, version: '2027-01-01T00:00:05Z' });
  await expect.poll(() => system.query(rereadsLate)).toHaveLength(1);
  await system.write(1, { body: 'caught up', updated_at: '2027-01-01T00:00:05Z' });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'caughtup' });
});

test('a version that never comes is waited for only until maxSettle', async () => {
  const system = await startSystem({
    config: articlesConfig({ source: { version: 'updated_at' }, debounce: { maxSettle: '700ms' } }),
  });
  await system.write(1, { body: 'text' });
  await system.post('cms', { id: 1, version: '2999-01-01T00:00:00Z' });
  await system.idle();
  expect(system.provider.requests).toHaveLength(1);
});

test('a failed read removes nothing, and is tried again', async () => {
  const system = await startSystem();
  await system.save(1, { body: 'old' });
  await system.idle();
  await system.exec(`update articles set body = 'new'; alter table articles rename to away`);
  await system.post('cms', { id: 1 });
  await expect.poll(() => system.query('select 1 from reembed.ledger where attempts > 0')).toHaveLength(1);
  expect(await indexedTexts(system.db)).toEqual({ 1: 'old' });
  await system.exec('alter table away rename to articles');
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'new' });
});

const whileModel = {
  hangs: (system) => {
    const answered = Promise.withResolvers();
    system.provider.behave(() => answered.promise);
    return answered.resolve;
  },
  'refuses the key': (system) => {
    system.provider.behave(() => faults.badKey);
    return () => system.runtime.embedder.resume();
  },
};

test.each(Object.keys(whileModel))(
  'while the model %s, old text stays whole and removals and metadata go on',
  async (fault) => {
    const system = await startSystem({
      config: articlesConfig({ source: { tenant: 'account' }, embedding: { concurrency: 1 } }),
    });
    for (const id of [1, 2, 3]) await system.save(id, { body: paragraphs(id, 'same'), account: 'acme' });
    await system.idle();

    const mend = whileModel[fault](system);
    const requests = system.provider.requests.length;
    await system.write(1, { body: paragraphs('new', 'same'), slug: 'moved', account: 'other' });
    await system.write(2, { body: 'being embedded' });
    await system.post('cms', [{ id: 1 }, { id: 2 }]);
    await expect.poll(() => system.provider.requests.length).toBeGreaterThan(requests);
    await system.save(2, { status: 'draft' });
    await system.save(3, { status: 'draft' });

    await expect.poll(() => indexedTexts(system.db)).toEqual({ 1: squeeze(paragraphs(1, 'same')) });
    await expect
      .poll(() => system.chunks())
      .toMatchObject([0, 1].map(() => ({ tenant: 'other', metadata: { slug: 'moved' } })));
    system.provider.behave();
    await mend();
    await system.idle();
    expect(await indexedTexts(system.db)).toEqual({ 1: squeeze(paragraphs('new', 'same')) });
    expect(await system.stats()).toMatchObject({ waiting: 0, failed: 0 });
  },
);

test('a corrected width takes effect at the next start while the index is empty, and not once it holds a vector', async () => {
  const system = await startSystem({ config: articlesConfig({ embedding: { dimensions: DIMENSIONS * 2 } }) });
  const widths = async () => (await system.query('select dimensions from reembed.models')).map((row) => row.dimensions);
  await system.exec('create view own_view as select * from reembed.articles_chunks');
  await system.save(1, { body: 'otters' });
  await expect
    .poll(() => system.query('select cause from reembed.provider_pauses'))
    .toMatchObject([{ cause: 'wrong-width' }]);

  await system.startProcess({ config: articlesConfig() });
  await system.idle();
  expect(await widths()).toEqual([DIMENSIONS]);
  expect(await system.query('select content from own_view')).toMatchObject([{ content: 'otters' }]);
  expect(await system.query('select from reembed.indexes')).toHaveLength(1);

  await system.startProcess({ config: articlesConfig({ embedding: { dimensions: DIMENSIONS * 2 } }) });
  expect(await widths()).toEqual([DIMENSIONS]);
});
