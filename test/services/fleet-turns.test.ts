import { connectPostgres, sql } from '@reembed/db';
import { enqueue } from '@reembed/ledger';
import { lexicalVector } from '@reembed/stand-in';
import { expect, test } from 'vitest';
import { closing, range } from '../harness/deployment.ts';
import { ARTICLES_TABLE, articlesConfig, DIMENSIONS, paragraphs, startSystem } from '../harness/system.ts';

const BACKLOG = 2000;
const FILLED = `${ARTICLES_TABLE}; insert into articles (id, title) select id, 'Old ' || id from generate_series(1, ${BACKLOG}) as id;
  create table notes (like articles including all); insert into notes (id, title) select id, 'Note ' || id from generate_series(1, 9) as id`;
const SLOW = { embedding: { maxInputs: 4, concurrency: 2 }, sweep: false };

function withNotes(settings) {
  const { collections, hooks } = articlesConfig(settings);
  const notes = articlesConfig({ ...settings, source: { table: 'notes' } }).collections.articles;
  return { collections: { ...collections, notes }, hooks: { ...hooks, notes: { ...hooks.cms, collection: 'notes' } } };
}

/** The calls that the provider gets between `act` and the one that holds `text`. The backlog needs 500. */
async function callsAheadOf({ provider }, text, act) {
  await expect.poll(() => provider.calls.length).toBeGreaterThan(4);
  await act();
  const before = provider.requests.length;
  const place = () => provider.requests.findIndex(({ inputs }) => inputs.includes(text));
  await expect.poll(place).toBeGreaterThan(-1);
  return place() - before;
}

test('a live edit goes ahead of bulk work, even on a document that waits in it', async () => {
  const system = await startSystem({ setup: FILLED, config: articlesConfig(SLOW), latency: 200 });
  await enqueue(system.db, 'articles', range(1, BACKLOG).map(String), 'bulk');
  expect(await callsAheadOf(system, 'Edited', () => system.save(999, { title: 'Edited' }))).toBeLessThan(20);
});

test('a flooded collection does not starve another', async () => {
  const system = await startSystem({ setup: FILLED, config: withNotes(SLOW), latency: 200 });
  for (const ids of [range(1, 1000), range(1001, BACKLOG)]) {
    await system.post(
      'cms',
      ids.map((id) => ({ id })),
    );
  }
  expect(await callsAheadOf(system, 'Note 1', () => system.post('notes', { id: 1 }))).toBeLessThan(20);
});

test('a collection keeps its turn for the model while its edits are only being checked', async () => {
  const system = await startSystem({
    setup: FILLED,
    config: withNotes({ ...SLOW, embedding: { maxInputs: 4, concurrency: 1 } }),
    latency: 2000,
  });
  await system.post(
    'cms',
    range(1, 100).map((id) => ({ id })),
  );
  await expect.poll(() => system.provider.requests.length).toBe(1);
  let saves = 0;
  async function turnsOfNotes() {
    await system.query(`insert into notes (id, title) values (${100 + ++saves}, 'Note ${100 + saves}')`);
    await system.post('notes', { id: 100 + saves });
    return system.provider.requests.filter(({ inputs }) => inputs[0].startsWith('Note')).length;
  }
  await expect.poll(turnsOfNotes, { interval: 300, timeout: 20_000 }).toBe(2);
  expect(system.provider.requests.length).toBeLessThan(7);
});

test('a model whose key this worker lacks holds up only its own collection, and says so', async () => {
  const system = await startSystem({ setup: FILLED, config: withNotes({ sweep: false }), worker: false });
  await system.startProcess();
  await system.post('notes', { id: 1 });
  await system.idle();
  await system.exec(`update reembed.indexes set settings = jsonb_set(settings, '{embedding,apiKeyEnv}', '"OTHER_KEY"')
    where collection = 'notes'`);
  await system.post('notes', { id: 2 });
  await expect
    .poll(async () => (await system.api('/api/status')).body.pauses)
    .toMatchObject([{ reason: expect.stringContaining('OTHER_KEY is not set') }]);

  await system.exec('delete from notes where id = 1');
  await system.post('notes', { id: 1 });
  await system.post('cms', { id: 1 });
  await expect.poll(() => system.chunks('notes')).toEqual([]);
  await expect.poll(() => system.chunks()).toHaveLength(1);
});

test('a start with a mistyped key, or with no tenant, changes nothing for the fleet', async () => {
  const source = { tenant: 'slug' };
  const system = await startSystem({ config: articlesConfig({ source, sweep: false }) });
  await system.save(1, { title: 'One', slug: 'acme' });
  await system.idle();
  const stored = () => system.query('select settings, requires_tenant from reembed.indexes');
  const before = await stored();
  const mistyped = articlesConfig({ source, embedding: { apiKeyEnv: 'OPENAI_KEY' } });
  await expect(system.startProcess({ config: mistyped })).rejects.toThrow('OPENAI_KEY is not set');
  expect(await stored()).toEqual(before);
  await system.startProcess({ api: true, worker: false, config: articlesConfig() });
  expect(await stored()).toEqual(before);
});

test('a locked row that an event waits for does not stop the eviction of others', async () => {
  const system = await startSystem({ setup: FILLED, config: articlesConfig({ sweep: false }) });
  const waiting = (id: number, wait: string) =>
    system.query(
      `insert into reembed.ledger (collection, document_id, check_at, owed) values ('articles', '${id}', now() + '${wait}', true)`,
    );
  await waiting(1, '1 day');
  const other = await closing(connectPostgres(system.databaseUrl, { size: 1, timeout: 60_000 }));
  await other.transaction(async (frozen) => {
    // One of ours would be ended after a while.
    await frozen.query(sql`set local application_name = 'other'`);
    await frozen.query(sql`select from reembed.ledger for update`);
    await system.post('cms', { id: 1 });
    await waiting(2, '1 second');
    await expect.poll(() => system.chunks()).toHaveLength(1);
  });
  await expect.poll(() => system.chunks()).toHaveLength(2);
});

test('a worker hands back at once the job of a collection that its config lacks', async () => {
  const system = await startSystem({ setup: FILLED, config: withNotes({ sweep: false }) });
  await system.startProcess({ config: articlesConfig({ sweep: false }) });
  for (const id of range(1, 9)) {
    await system.post('notes', { id });
    // A claim that is left alone lasts 10 s.
    await expect.poll(() => system.chunks('notes'), { timeout: 8000 }).toHaveLength(id);
  }
});

test('workers whose configs name different models and chunk sizes all write to the live index in its own', async () => {
  const system = await startSystem({ config: articlesConfig({ sweep: false }) });
  const next = articlesConfig({
    embedding: { model: 'next-model', dimensions: 32 },
    chunking: { size: 100 },
    sweep: false,
  });
  // An empty index would take the newer config.
  await system.save(1, { body: paragraphs('a1') });
  await system.idle();
  const newer = await system.startProcess({ config: next });
  for (const id of range(2, 10)) await system.save(id, { body: paragraphs(`a${id}`) });
  await system.idle();
  // The rest can only be the newer worker's.
  await system.stop();
  for (const id of range(11, 20)) await system.write(id, { body: paragraphs(`a${id}`) });
  await enqueue(newer.runtime.db, 'articles', range(11, 20).map(String), 'live');
  await system.idle();

  expect(new Set(system.provider.calls.map(({ model }) => model))).toEqual(new Set(['test-model']));
  const rows = await system.query('select content, embedding::text from reembed.articles_chunks');
  expect(rows).toHaveLength(20);
  for (const { content, embedding } of rows) {
    expect(JSON.parse(embedding)).toEqual(
      [...lexicalVector(content, DIMENSIONS)].map((value) => expect.closeTo(value, 2)),
    );
  }
});
