import { listParked, retryParked } from '@reembed/ledger';
import { expect, test } from 'vitest';
import { faults } from '../harness/provider.ts';
import { indexedTexts, squeeze } from '../harness/queries.ts';
import { ARTICLES_TABLE, articlesConfig, paragraph, paragraphs, SECRET, startSystem } from '../harness/system.ts';

const refusePoison = ({ inputs }) => (inputs.some((text) => text.includes('poison')) ? faults.inputTooLong : undefined);
const eventsFor = (count) => Array.from({ length: count }, (_, at) => ({ id: at + 1 }));
const TWENTY = `insert into articles (id, body) select n, 'text ' || n from generate_series(1, 20) as n`;

test('a rejected document is parked alone, with its reason, until a retry', async () => {
  const system = await startSystem({ config: articlesConfig({ debounce: { settle: '500ms' } }) });
  await system.exec(`${TWENTY}; update articles set body = 'secret poison' where id = 7`);
  system.provider.behave(refusePoison);
  await system.post('cms', eventsFor(20));
  await system.idle();

  expect(await system.chunks()).toHaveLength(19);
  expect(await listParked(system.db, 10)).toMatchObject([{ id: '7', reason: expect.stringContaining('too long') }]);
  expect(await system.stats()).toMatchObject({ events: 20, failed: 1, waiting: 0 });
  expect(system.provider.requests.filter(({ inputs }) => inputs.join() === 'secret poison').length).toBeLessThanOrEqual(
    2,
  );
  expect(JSON.stringify(system.logs)).not.toMatch(new RegExp(`poison|${SECRET}|test-key`));

  system.provider.behave();
  await retryParked(system.db, 'articles');
  await system.idle();
  expect(await system.chunks()).toHaveLength(20);
  expect(await listParked(system.db, 10)).toHaveLength(0);
  expect(await system.stats()).toMatchObject({ events: 20, failed: 0, waiting: 0 });
});

test('a parked document keeps only the chunks that are still in its text, until its next edit', async () => {
  const system = await startSystem();
  system.provider.behave(refusePoison);
  await system.save(1, { body: paragraphs('kept', 'cut') });
  await system.idle();
  await system.save(1, { body: paragraphs('kept', 'poison') });
  await system.idle();
  expect(await system.chunks()).toMatchObject([{ content: paragraph('kept') }]);

  await system.save(1, { body: paragraphs('kept', 'mended') });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: squeeze(paragraphs('kept', 'mended')) });
  expect(await listParked(system.db, 10)).toHaveLength(0);
});

test('a document that cannot be written harms no other, and is not paid for again', async () => {
  const system = await startSystem();
  await system.exec(`${TWENTY}; alter table reembed.chunks_1 add constraint picky check (content <> 'text 7')`);
  await system.post('cms', eventsFor(20));
  await expect
    .poll(() => system.query('select document_id from reembed.ledger where attempts > 1'))
    .toMatchObject([{ document_id: '7' }]);
  expect(await system.chunks()).toHaveLength(19);
  await system.exec('alter table reembed.chunks_1 drop constraint picky');
  await system.idle();
  expect(await system.chunks()).toHaveLength(20);
  expect(system.provider.calls).toHaveLength(1);
});

test('a row that cannot be read harms no other', async () => {
  const query = `select id, body || (1 / (id - 7))::text as body from articles`;
  const config = articlesConfig({
    source: { table: undefined, where: undefined, metadata: [], query, text: ['body'] },
  });
  const system = await startSystem({ setup: `${ARTICLES_TABLE}; ${TWENTY}`, config });
  await system.post('cms', eventsFor(20));
  await expect.poll(() => system.chunks()).toHaveLength(19);
  expect(await system.query('select document_id, error from reembed.ledger where attempts > 0')).toMatchObject([
    { document_id: '7', error: 'division by zero' },
  ]);
});

test('odd texts are indexed whole', async () => {
  const system = await startSystem();
  const texts = [
    'x'.repeat(30_000),
    '語'.repeat(9000),
    '👩‍👩‍👧‍👦'.repeat(900),
    `e${'\u0301'.repeat(5000)}`,
    `<|endoftext|> "quoted" \\u0000 \\ {a,b}; $1 '); drop table articles; --`,
    '\u0001\u007f\ufeff\uffff control',
    `${'\n'.repeat(20_000)}end`,
    `${paragraph('same')}\n\n`.repeat(30),
  ];
  for (const [id, body] of texts.entries()) await system.save(id, { body });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ ...texts.map(squeeze) });
});

test('a text past a limit is parked with the limit named, and never cut', async () => {
  const config = articlesConfig({ chunking: false, source: { maxBytes: 5000 }, embedding: { maxInputTokens: 100 } });
  const system = await startSystem({ config });
  await system.save(1, { body: 'short enough' });
  await system.save(2, { body: paragraph('long') });
  await system.save(3, { body: 'x'.repeat(5001) });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'shortenough' });
  const reasons = Object.fromEntries((await listParked(system.db, 10)).map(({ id, reason }) => [id, reason]));
  expect(reasons).toEqual({ 2: expect.stringContaining('maxInputTokens'), 3: expect.stringContaining('maxBytes') });
});

test.each(['reset', 'short', 'nan', faults.serverError, faults.rateLimit(1)])(
  'a passing fault (%j) is retried, and parks nothing',
  async (fault) => {
    const system = await startSystem();
    system.provider.behave(() => (system.provider.requests.length === 1 ? fault : undefined));
    await system.save(1, { body: 'text' });
    await system.idle();
    expect(await indexedTexts(system.db)).toEqual({ 1: 'text' });
  },
);

test('a vector of the wrong width pauses embedding, and says why', async () => {
  const system = await startSystem();
  system.provider.behave(() => 'wrong-width');
  await system.save(1, { body: 'text' });
  await expect
    .poll(async () => (await system.api('/api/status')).body.pauses)
    .toMatchObject([{ reason: expect.stringMatching(/65.*64|64.*65/) }]);
  expect(await system.stats()).toMatchObject({ waiting: 1, failed: 0, savedCalls: 0 });
});

test('a row that the source query fails on harms no other, and its text reaches neither log nor ledger', async () => {
  const query = `select id, title, body::int::text as body, slug, status from articles`;
  const system = await startSystem({ config: articlesConfig({ source: { table: undefined, query } }) });
  await system.write(1, { body: 'a "secret" draft' });
  await system.write(2, { body: '42' });
  await system.post('cms', [{ id: 1 }, { id: 2 }]);

  const error = 'invalid input syntax for type integer: …';
  await expect
    .poll(() => system.query('select error from reembed.ledger where error is not null').then((rows) => [...rows]))
    .toEqual([{ error }]);
  await expect.poll(() => system.chunks()).toMatchObject([{ content: '42' }]);
  expect(system.logs).toContainEqual(expect.objectContaining({ id: '1', error }));
  expect(JSON.stringify(system.logs)).not.toContain('secret');
});

test("a mistake in the config's own SQL is quoted in full", async () => {
  await expect(startSystem({ config: articlesConfig({ source: { where: "id = 'seven'" } }) })).rejects.toThrow(
    /"seven"/,
  );
});
