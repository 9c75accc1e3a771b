import { activeRuns, backfill } from '@reembed/lifecycle';
import { countTokens } from '@reembed/stand-in';
import { expect, test } from 'vitest';
import { startBackfilled, startStocked } from '../harness/lifecycle.ts';
import { faults } from '../harness/provider.ts';
import { articlesConfig, DIMENSIONS, paragraphs } from '../harness/system.ts';

test('a dry run prices what the real one then pays, and a second run costs nothing', async () => {
  const system = await startStocked({ articles: 40, config: articlesConfig({ embedding: { price: 2 } }) });
  await system.write(1, { body: paragraphs(1, 2, 3) });
  await system.write(2, { status: 'draft' });
  let estimate;
  const approve = (answer) => (estimates) => {
    [estimate] = estimates;
    return answer;
  };

  expect(await backfill(system.runtime, 'articles', { approve: approve(false) })).toBeUndefined();
  expect(system.provider.requests).toEqual([]);
  expect(await system.status()).toMatchObject({ backfilled: false, bulk: 0, run: null });

  expect(await backfill(system.runtime, 'articles')).toMatchObject({ matches: true, checked: 39 });
  expect(await system.indexed()).toEqual(await system.published());
  expect(estimate).toMatchObject({ documents: 39, chunks: system.paid().length, dollars: (estimate.tokens * 2) / 1e6 });
  expect(estimate.tokens / countTokens(system.paid())).toBeCloseTo(1, 1);

  const calls = system.provider.requests.length;
  expect(await backfill(system.runtime, 'articles', { approve: approve(true) })).toMatchObject({ matches: true });
  expect(estimate).toMatchObject({ documents: 0, tokens: 0 });
  expect(system.provider.requests).toHaveLength(calls);
});

test('a model that is changed before the first load is the only one priced and paid', async () => {
  const system = await startStocked({ articles: 5 });
  const runtime = await system.runtimeWith(articlesConfig({ embedding: { model: 'next-model' } }));
  const shown = [];
  expect(await backfill(runtime, 'articles', { approve: (all) => shown.push(...all) })).toMatchObject({
    matches: true,
  });
  expect(shown).toMatchObject([{ model: 'next-model' }]);
  expect([system.paid('test-model').length, system.paid('next-model').length]).toEqual([0, 5]);
});

test('the status counts what is not indexed until a backfill has run', async () => {
  const system = await startStocked({ articles: 25 });
  await expect.poll(system.status).toMatchObject({ notIndexed: 25 });
  await backfill(system.runtime, 'articles');
  expect(await system.status()).toMatchObject({ notIndexed: 0, backfilled: true, run: null });
});

test('a first load indexes a live edit ahead of itself, and builds its graph last', async () => {
  const system = await startStocked({ articles: 1500, config: articlesConfig({ embedding: { maxInputs: 20 } }) });
  const heldCalls = [];
  system.provider.behave(({ inputs }) => (inputs.length > 1 ? new Promise((end) => heldCalls.push(end)) : undefined));
  const done = backfill(system.runtime, 'articles');
  await expect.poll(() => system.provider.requests.length).toBeGreaterThan(0);

  await system.save(999, { body: 'edited meanwhile' });
  await expect
    .poll(() => system.query('select from reembed.ledger where not bulk and reader is not null'))
    .toHaveLength(1);
  const endOneCall = () => {
    heldCalls.shift()?.();
    return system.indexed();
  };
  await expect.poll(endOneCall, { interval: 300 }).toMatchObject({ 999: 'Title999editedmeanwhile' });
  expect((await system.chunks()).length).toBeLessThan(500);
  expect(await system.hasGraph()).toBe(false);
  expect((await system.status()).run).toMatchObject({ kind: 'backfill', total: 1500 });

  system.provider.behave();
  for (const end of heldCalls) end();
  expect(await done).toMatchObject({ matches: true });
  expect(await system.hasGraph()).toBe(true);
  const vector = JSON.stringify(Array(DIMENSIONS).fill(1));
  const plan = await system.query(
    `explain select * from reembed.articles_chunks order by embedding <=> '${vector}' limit 5`,
  );
  expect(JSON.stringify(plan)).toContain('_hnsw');
});

test('with no worker it says so, and the first worker finishes it', async () => {
  const system = await startStocked({ articles: 10, worker: false });
  await expect(backfill(system.runtime, 'articles', { patience: 0 })).rejects.toThrow('No worker is running');
  await system.startProcess();
  await expect.poll(() => activeRuns(system.db)).toHaveLength(0);
  expect(await system.indexed()).toEqual(await system.published());
});

test('a worker queues the rest for a command that died while queueing', async () => {
  const system = await startStocked({ articles: 10, worker: false });
  await expect(backfill(system.runtime, 'articles', { patience: 0 })).rejects.toThrow();
  await system.exec(`delete from reembed.ledger where document_id > '4';
    update reembed.runs set phase = 'queueing', progress_at = now() - interval '1 minute'`);
  await system.startProcess();
  await expect.poll(() => activeRuns(system.db)).toHaveLength(0);
  expect(await system.indexed()).toEqual(await system.published());
});

test('it gives up on a provider that only a person can mend, and names the cause', async () => {
  const system = await startStocked({ articles: 3 });
  system.provider.behave(() => faults.quota);
  await expect(backfill(system.runtime, 'articles', { patience: 1500 })).rejects.toThrow('test-model is paused');
});

test('a parked document or an unusable key makes it fail, and harms no other', async () => {
  const setup = `create table articles (id text primary key, body text);
    insert into articles values ('a', 'fine'), ('b', repeat('long ', 100)), ('', 'no key')`;
  const source = { text: ['body'], metadata: [], where: undefined, maxBytes: 100 };
  const system = await startStocked({ setup, config: articlesConfig({ source }) });
  expect(await backfill(system.runtime, 'articles')).toMatchObject({
    matches: false,
    unusable: 1,
    examples: [{ id: 'b', state: 'parked' }],
  });
  expect(await system.indexed()).toEqual({ a: 'fine' });
});

test('it does not empty the index unless forced', async () => {
  const system = await startBackfilled({ articles: 20 });
  await system.exec('delete from articles');
  await expect(backfill(system.runtime, 'articles')).rejects.toThrow('remove 20 of 20');
  expect(await system.chunks()).toHaveLength(20);
  expect(await backfill(system.runtime, 'articles', { force: true })).toMatchObject({ matches: true });
  expect(await system.chunks()).toEqual([]);
});

test.for([
  ['bigint', 'n - 5000'],
  ['uuid', 'md5(n::text)::uuid'],
  ['varchar(40)', `'Key-' || n`],
])('a %s key is listed once a document, across pages and variants', async ([type, key]) => {
  const setup = `create table articles (id ${type}, locale text, body text, primary key (id, locale));
    insert into articles select ${key}, locale, 'text' from generate_series(1, 10050) n, unnest('{en,fr}'::text[]) locale`;
  const source = { text: ['body'], metadata: [], where: undefined, variant: 'locale' };
  const system = await startStocked({ setup, config: articlesConfig({ source }), worker: false });
  const pages = await Array.fromAsync(system.runtime.collections.get('articles').reader.list());
  expect(pages.map((page) => page.length)).toEqual([10_000, 50]);
  expect(new Set(pages.flat()).size).toBe(10_050);
});

test('documents too large for one read are all indexed', async () => {
  const config = articlesConfig({ source: { text: ['title', { column: 'body', format: (body) => body.trim() }] } });
  const system = await startStocked({ articles: 8, config });
  await system.exec(`update articles set body = body || repeat(' ', 1500000)`);
  expect(await backfill(system.runtime, 'articles')).toMatchObject({ matches: true, checked: 8 });
  expect(await system.chunks()).toHaveLength(8);
});
