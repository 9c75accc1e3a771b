import { listDeliveries } from '@reembed/ingest';
import { expect, test } from 'vitest';
import { indexedTexts } from '../harness/queries.ts';
import { articlesConfig, SECRET, startSystem } from '../harness/system.ts';

test('a bad request gets a 4xx that names the cause', async () => {
  const system = await startSystem({ config: articlesConfig({ hook: { maxBodyBytes: 20_000 } }), worker: false });
  const cases = [
    ['{"id": 1', 400, /not valid JSON/],
    ['', 400, /not valid JSON/],
    ['7', 400, /must be a JSON object/],
    [{}, 400, /id is missing/],
    [{ id: 'abc' }, 400, /"abc" is not an integer/],
    [{ id: 2 ** 40 }, 400, /range of integer/],
    [{ id: 1.5 }, 400, /whole number/],
    [{ id: { $ne: 1 } }, 400, /string or a whole number/],
    [{ id: 1, collection: 'nope' }, 400, /no collection named "nope"/],
    [{ id: 1, data: 'x'.repeat(20_000) }, 413, /larger than 20000 bytes/],
    [Array(1001).fill({ id: 1 }), 413, /at most 1000 events/],
  ];
  for (const [body, status, message] of cases) {
    expect(await system.post('cms', body)).toMatchObject({ status, body: { error: expect.stringMatching(message) } });
  }
  expect(await system.post('nope', { id: 1 })).toMatchObject({
    status: 404,
    body: { error: 'no hook is named "nope"' },
  });
  for (const headers of [{}, { authorization: 'Bearer wrong' }, { authorization: SECRET }]) {
    expect((await system.post('cms', { id: 1 }, headers)).status).toBe(401);
  }
  expect((await system.stats()).events).toBe(0);
  await expect.poll(async () => (await listDeliveries(system.db))[0]).toMatchObject({ hook: 'cms', status: 401 });
});

test('a bad event does not take the rest of its request with it', async () => {
  const system = await startSystem();
  await system.write(1, { body: 'text' });
  const { status, body } = await system.post('cms', [{ id: 'abc' }, { id: 1 }, null]);
  expect([status, body.error]).toEqual([400, expect.stringMatching(/2 of 3 events were refused.*event 0.*event 2/)]);
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'text' });
});

test('202 means committed, whatever the content type or byte order mark, with either secret', async () => {
  const system = await startSystem({ config: articlesConfig({ hook: { secret: ['next', SECRET] } }), worker: false });
  const types = ['application/json; charset=utf-8', 'text/plain', 'application/x-www-form-urlencoded'];
  for (const [id, type] of types.entries()) {
    const { status } = await system.post('cms', `\ufeff{"id":${id}}\r\n`, {
      authorization: `bearer ${id ? SECRET : 'next'}`,
      'content-type': type,
    });
    expect(status).toBe(202);
    expect(await system.query('select 1 from reembed.inbox where $1 = any(document_ids)', [String(id)])).toHaveLength(
      1,
    );
  }
});

test('each layer drops its duplicates, and they are counted', async () => {
  const duplicates = { fingerprint: { edit: ['data.fields', 'version'] }, stamps: ['version'] };
  const system = await startSystem({ config: articlesConfig({ hook: { duplicates } }) });
  const send = async (event) => (await system.post('cms', event)).body.duplicates;
  const edit = (fields, version, noise) => ({ id: 1, type: 'edit', version, noise, data: { fields } });

  // The client connects to Redis in the background, and until then events pass.
  await expect.poll(() => send({ id: 1, eventId: 'e1' })).toBe(1);
  expect(await send({ id: 2, eventId: 'e1' })).toBe(0);
  expect([
    await send(edit({ a: 1, b: 2 }, 1, 'x')),
    await send(edit({ b: 2, a: 1 }, 1, 'y')),
    await send(edit({ a: 1, b: 2 }, 2, 'x')),
  ]).toEqual([0, 1, 0]);
  expect([await send({ id: 1, version: 3 }), await send({ id: 1, version: 3 })]).toEqual([0, 1]);
  expect([await send({ id: 1 }), await send({ id: 1 })]).toEqual([0, 0]);
  await system.idle();
  expect(await system.stats()).toMatchObject({
    duplicates: 3,
    duplicatesByLayer: { eventId: 1, fingerprint: 1, body: 1 },
    waiting: 0,
  });
});

test('an event whose commit failed is not a duplicate of itself', async () => {
  const system = await startSystem({ worker: false });
  await system.exec('alter table reembed.inbox rename to away');
  const refused = await system.post('cms', { id: 1, eventId: 'e1' });
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '2']);
  await system.exec('alter table reembed.away rename to inbox');
  expect((await system.post('cms', { id: 1, eventId: 'e1' })).body).toEqual({ accepted: 1, duplicates: 0, ignored: 0 });
});
