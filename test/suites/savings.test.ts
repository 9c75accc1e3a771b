import { writeAtomically } from '@reembed/db';
import { backfill } from '@reembed/lifecycle';
import {
  countEvents,
  lagCounter,
  pruneHistory,
  readRange,
  rollUp,
  sampleEvents,
  savingsOf,
  Tally,
} from '@reembed/savings';
import { range, sum, sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { startStocked } from '../harness/lifecycle.ts';
import { faults } from '../harness/provider.ts';
import { articlesConfig, paragraphs, startSystem } from '../harness/system.ts';

const HELD = { quiet: '1h', maxWait: '1h' };
const [HOUR, DAY] = [3_600_000, 86_400_000];

async function flushed(system) {
  await system.api('/api/flush', {});
  await system.idle();
}

test('every event is in one part, and the figures are those of the sender and the provider', async () => {
  const system = await startSystem({ config: articlesConfig({ debounce: HELD, embedding: { price: 100 } }) });
  const { provider } = system;
  for (const title of ['One', 'One more', 'One at last']) await system.save(1, { title });
  await system.save(2, { title: 'Two' });
  await flushed(system);

  await system.save(1, { slug: 'only-metadata' });
  await system.save(3, { title: 'Three', status: 'draft' });
  for (const _ of [1, 2]) await system.post('cms', { id: 3, eventId: 'twice' });
  await flushed(system);

  provider.behave(({ inputs }) => (inputs[0].includes('Refused') ? faults.inputTooLongAt(0) : undefined));
  await system.save(4, { title: 'Refused' });
  await flushed(system);
  provider.behave();
  await system.save(5, { title: 'Not due' });

  const calls = provider.calls.length;
  const tokens = sumBy(provider.calls, (call) => call.tokens);
  const fates = { duplicate: 1, merged: 3, unchanged: 1, removed: 1, shared: 1, embedded: 1, failed: 1, waiting: 1 };
  const afterRestart = await system.startProcess({ api: true, worker: false });
  for (const range of ['5m', '1h', '7d', '1y', 'all']) {
    const headers = { authorization: `Bearer ${system.variables.REEMBED_ADMIN_TOKEN}` };
    const savings = await (await fetch(`${afterRestart.url}/api/savings?range=${range}`, { headers })).json();
    expect(savings).toMatchObject({ events: 10, fates, baseline: { calls: 8 }, saved: { calls: 8 - calls } });
    expect(sum(Object.values(savings.fates))).toBe(savings.events);
    expect(savings.live).toEqual({ calls, tokens, dollars: expect.closeTo(tokens / 1e4, 9) });
    expect(['events', 'calls'].map((key) => sumBy(savings.series, (point) => point[key]))).toEqual([10, calls]);
  }
  expect(await system.stats()).toMatchObject({
    events: 10,
    duplicates: 1,
    modelCalls: calls,
    tokens,
    savedCalls: 8 - calls,
  });

  await system.api('/api/retry', {});
  await flushed(system);
  const { body } = await system.api('/api/savings');
  expect(body.fates).toMatchObject({ failed: 0, waiting: 0 });
  expect(sum(Object.values(body.fates))).toBe(10);
});

test('tokens saved are measured against whole documents, with search apart and no dollars for an unknown price', async () => {
  const system = await startSystem({ config: articlesConfig({ debounce: HELD }) });
  for (let save = 0; save < 10; save++) await system.save(1, { body: paragraphs(1, 2, 3) });
  expect((await system.api('/api/savings')).body.saved).toEqual({ calls: 0, tokens: 0, dollars: null });
  await flushed(system);
  const [{ tokens }] = system.provider.calls;
  await system.api('/api/search?collection=articles&q=passage');

  await expect.poll(async () => (await system.api('/api/savings')).body.search.calls).toBe(1);
  const { body } = await system.api('/api/savings');
  expect(body).toMatchObject({ live: { calls: 1, tokens, dollars: null }, unpriced: ['articles'] });
  expect(body.saved.tokens / tokens).toBeCloseTo(9, 1);

  await system.startProcess({ config: articlesConfig({ embedding: { price: 1e6 } }) });
  const { baseline, live, saved } = (await system.api('/api/savings')).body;
  expect([baseline.dollars, live.dollars, saved.dollars]).toEqual([baseline.tokens, tokens, saved.tokens]);
});

test('dollars cover the priced collections, and a duplicate counts as an average document', () => {
  const amounts = {
    events: 5,
    'duplicate.body': 1,
    merged: 3,
    embedded: 1,
    'baseline.bytes': 4000,
    'live.calls': 1,
    'live.tokens': 500,
    'live.unpriced': 500,
  };
  const { saved, baseline } = savingsOf([
    { amounts, rates: { tokensPerByte: 0.5, price: 1000 } },
    { amounts, rates: { tokensPerByte: 1, price: undefined } },
  ]);
  expect(baseline).toEqual({ calls: 10, tokens: 7500, dollars: 2.5 });
  expect(saved).toEqual({ calls: 8, tokens: 6500, dollars: 2 });
});

test('a range holds its own buckets, before and after the roll-up and the pruning', async () => {
  const { db } = await openDatabase();
  const tally = new Tally().add('other', 'events', 5);
  for (const [events, age] of [
    [1, 0],
    [10, 2 * HOUR],
    [100, 3 * DAY],
    [1000, 100 * DAY],
    [10_000, 900 * DAY],
  ]) {
    tally.add('articles', 'events', events, Date.now() - age);
  }
  await writeAtomically(db, tally.writes());

  const expected = { '5m': 1, '1h': 1, '24h': 11, '7d': 111, '30d': 111, '1y': 1111, all: 11_111 };
  for (const step of [() => {}, rollUp, pruneHistory]) {
    await step(db);
    for (const [range, events] of Object.entries(expected)) {
      const { byCollection, series } = await readRange(db, range, 'articles');
      expect([...byCollection], range).toEqual([['articles', { events }]]);
      expect(
        sumBy(series, (point) => point.events),
        range,
      ).toBe(Math.min(events, 1111));
    }
  }
});

test('the parts add up in a range that holds only the end of a very long burst', async () => {
  const { db } = await openDatabase();
  const [start, end] = [Date.now() - 2 * HOUR, Date.now()];
  const tally = new Tally().add('articles', 'events', 900, start).add('articles', 'events', 100, end);
  countEvents(tally, 'articles', { events: 1000, times: [...Array(255).fill(start), end] }, 'embedded');
  await writeAtomically(db, tally.writes());
  const amounts = (await readRange(db, '1h')).byCollection.get('articles');
  const { fates } = savingsOf([{ amounts, rates: { tokensPerByte: 1 } }]);
  expect(fates).toMatchObject({ merged: 99, embedded: 1, waiting: 0 });
});

test('a percentile of freshness is never below the true one, nor a fifth above it', async () => {
  const system = await startSystem({ worker: false });
  expect((await system.api('/api/freshness')).body).toMatchObject({ bursts: 0, p50: null });
  const tally = new Tally();
  for (let second = 1; second <= 100; second++) tally.add('articles', lagCounter(second * 1000), 1);
  await writeAtomically(system.db, tally.writes());

  const { body } = await system.api('/api/freshness');
  for (const percent of [50, 95, 99]) {
    expect(body[`p${percent}`]).toBeGreaterThanOrEqual(percent * 1000);
    expect(body[`p${percent}`]).toBeLessThan(percent * 1200);
  }
  const metrics = (await system.api('/metrics')).body;
  expect(metrics).toContain('reembed_freshness_seconds_bucket{collection="articles",le="32.768"} 32\n');
  expect(metrics).toContain('reembed_freshness_seconds_count{collection="articles"} 100\n');
});

test('a retry of what a backfill parked is still backfill, and a copied document is no call', async () => {
  const system = await startStocked({ articles: 1 });
  system.provider.behave(({ inputs }) => (inputs[0].includes('Title') ? faults.inputTooLongAt(0) : undefined));
  await backfill(system.runtime, 'articles');
  system.provider.behave();
  await system.api('/api/retry', {});
  await system.idle();
  await system.exec('insert into articles (id, title, body) select 2, title, body from articles');
  await system.post('cms', { id: 2 });
  await system.idle();
  expect(await system.chunks()).toHaveLength(2);
  expect((await system.api('/api/savings')).body).toMatchObject({ live: { calls: 0 }, fates: { unchanged: 1 } });
});

test('the sample of a very long burst has all its events, and no pause that never was', async () => {
  const { db, exec } = await openDatabase();
  await exec(`insert into reembed.bursts (collection, document_id, events, times, outcome)
    select 'articles', '1', 600, array(select n * 500.0::float8 from generate_series(1, 255) as n) || 300000::float8, 'embedded'`);
  expect((await sampleEvents(db, 'articles', 1000)).map(({ time }) => time)).toEqual(range(500, 300_001, 500));
});
