import { expect, test } from 'vitest';
import { indexedTexts, squeeze } from '../harness/queries.ts';
import { articlesConfig, paragraph, paragraphs, startSystem } from '../harness/system.ts';

const patient = articlesConfig({ debounce: { quiet: '1500ms', maxWait: '1m' } });

test('50 saves in a burst make one call, with the last text', async () => {
  const system = await startSystem({ config: patient });
  for (let save = 1; save <= 50; save++) await system.save(1, { body: `draft number ${save}` });
  expect(await system.stats()).toMatchObject({ events: 50, modelCalls: 0, savedCalls: 0, waiting: 50 });
  await system.idle();

  expect(system.provider.calls.map((call) => call.inputs)).toEqual([['draft number 50']]);
  const tokens = system.provider.calls[0].tokens;
  expect(await system.stats()).toMatchObject({ events: 50, modelCalls: 1, tokens, savedCalls: 49, waiting: 0 });
});

test('endless typing is indexed by maxWait, even when the model is slower than the window', async () => {
  const system = await startSystem({
    config: articlesConfig({ debounce: { quiet: '400ms', maxWait: '400ms' } }),
    latency: 1300,
  });
  let saves = 0;
  await expect
    .poll(async () => {
      await system.save(1, { body: `typing ${++saves}` });
      return (await system.chunks()).length;
    })
    .toBe(1);
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: `typing${saves}` });
});

test('documents that are due together share a call', async () => {
  const system = await startSystem();
  await system.exec(`insert into articles (id, body) select n, 'text ' || n from generate_series(1, 100) as n`);
  await system.post(
    'cms',
    Array.from({ length: 100 }, (_, at) => ({ id: at + 1 })),
  );
  await system.idle();
  expect(system.provider.calls.map((call) => call.inputs.length)).toEqual([100]);
  expect(await system.stats()).toMatchObject({ events: 100, modelCalls: 1, savedCalls: 99 });
});

test('an edit sends, and rewrites, only the chunk that it touches', async () => {
  const system = await startSystem();
  const stored = () => system.query(`select xmin::text, content from reembed.chunks_1`);
  await system.save(1, { body: paragraphs('a', 'b', 'c', 'd') });
  await system.idle();
  const before = await stored();

  const edited = paragraphs('a', 'b', 'c', 'd').replace('Sentence 3 of the passage c', 'The changed words');
  await system.save(1, { body: edited });
  await system.idle();
  expect(system.provider.calls[1].inputs).toEqual([expect.stringContaining('The changed words')]);
  expect((await stored()).filter((row) => !before.some((old) => old.xmin === row.xmin))).toHaveLength(1);
  expect(await indexedTexts(system.db)).toEqual({ 1: squeeze(edited) });
});

test('a metadata edit, a reordering and a repeat cost no call', async () => {
  const system = await startSystem();
  await system.save(1, { body: paragraphs('a', 'b'), slug: 'old' });
  await system.idle();
  for (const columns of [{ slug: 'new' }, { body: paragraphs('b', 'a', 'b') }, { slug: 'new' }]) {
    await system.save(1, columns);
    await system.idle();
  }
  expect(system.provider.calls).toHaveLength(1);
  expect(await system.chunks()).toMatchObject(
    ['b', 'a', 'b'].map((seed, position) => ({ position, content: paragraph(seed), metadata: { slug: 'new' } })),
  );
});

test('a chunk is copied from a document of the same tenant, and from no other', async () => {
  const system = await startSystem({ config: articlesConfig({ source: { tenant: 'account' } }) });
  for (const [id, account] of ['acme', 'acme', 'other'].entries()) {
    await system.save(id, { body: paragraph('shared'), account });
    await system.idle();
    expect(system.provider.calls).toHaveLength(id === 2 ? 2 : 1);
  }
  expect(await system.chunks()).toHaveLength(3);
});

test.each([
  ['deleted', `delete from articles`],
  ['unpublished', `update articles set status = 'draft'`],
  ['emptied', `update articles set title = null, body = E' \\n '`],
])('a document that is %s loses its vectors', async (_, change) => {
  const system = await startSystem();
  await system.save(1, { title: 'Title', body: paragraphs('a', 'b') });
  await system.idle();
  await system.exec(change);
  await system.post('cms', { id: 1 });
  await system.idle();
  expect(await system.query('select 1 from reembed.chunks_1 union all select 1 from reembed.documents_1')).toHaveLength(
    0,
  );
  expect(system.provider.calls).toHaveLength(1);
});

test('a delete event only says to look again', async () => {
  const system = await startSystem();
  await system.write(1, { body: 'still here' });
  await system.post('cms', { id: 1, type: 'delete' });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'stillhere' });
});

test('prefixes are sent to the model, and kept out of the content', async () => {
  const config = articlesConfig({
    source: { text: ['body'] },
    chunking: { prefix: 'title' },
    embedding: { documentPrefix: 'passage: ', queryPrefix: 'query: ' },
  });
  const system = await startSystem({ config });
  await system.save(1, { title: 'Otters', body: 'They hold hands.' });
  await system.idle();
  await system.save(1, { title: 'Sea otters' });
  await system.idle();
  await system.api('/api/search?collection=articles&q=hands');
  expect(system.provider.calls.flatMap((call) => call.inputs)).toEqual([
    'passage: Otters\n\nThey hold hands.',
    'passage: Sea otters\n\nThey hold hands.',
    'query: hands',
  ]);
  expect(await system.chunks()).toMatchObject([{ content: 'They hold hands.' }]);
});

test('with no REDIS_URL the queue runs on Postgres', async () => {
  const system = await startSystem({ env: { REDIS_URL: '' } });
  await system.save(1, { body: 'on Postgres' });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'onPostgres' });
  expect(await system.query('select 1 from bullmq.migration limit 1')).toHaveLength(1);
});
