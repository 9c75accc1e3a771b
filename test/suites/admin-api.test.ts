import { readFileSync } from 'node:fs';
import { enqueue } from '@reembed/ledger';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { verdictOn } from '../../apps/dashboard/src/documents/verdict.ts';
import { faults } from '../harness/provider.ts';
import { ADMIN_TOKEN, articlesConfig, paragraph, paragraphs, SEARCH_TOKEN, startSystem } from '../harness/system.ts';

const HELD = articlesConfig({ debounce: { quiet: '1h', maxWait: '1h' } });
const bearer = (token) => ({ authorization: `Bearer ${token}` });

async function operationsOf(system) {
  const { paths } = (await system.api('/api/openapi.json')).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
}

test('every route needs the admin token, and the search token opens search alone', async () => {
  const system = await startSystem({ worker: false });
  const operations = await operationsOf(system);
  const isPublic = ({ security }) => security?.length === 0;
  expect(operations.filter(isPublic).map(({ path }) => path)).toEqual(['/healthz', '/readyz', '/api/session']);
  expect(operations.map(({ path }) => path)).toEqual(expect.arrayContaining(['/hooks/cms', '/api/erase', '/metrics']));

  const board = ['/queues', '/queues/api/queues'].map((path) => ({ method: 'GET', path }));
  for (const { method, path } of [...operations, ...board].filter((operation) => !isPublic(operation))) {
    const statusWith = async (headers) =>
      (await system.request(method, `${path}?token=${ADMIN_TOKEN}`, undefined, headers)).status;
    expect([await statusWith({}), await statusWith(bearer('wrong'))], path).toEqual([401, 401]);
    expect(await statusWith(bearer(SEARCH_TOKEN)), path).toBe(path === '/api/search' ? 400 : 401);
  }
  expect((await system.api('/api/none', undefined, 'wrong')).status).toBe(401);
  expect((await system.api('/api/none')).status).toBe(404);
});

test('with no admin token the routes are off, and no cookie opens them', async () => {
  const system = await startSystem({ worker: false, env: { REEMBED_ADMIN_TOKEN: '' } });
  const headers = { ...bearer('undefined'), cookie: `reembed_session=${Date.now() + 1e6}.x` };
  for (const path of ['/api/stats', '/metrics', '/queues']) {
    const refusal = { status: 404, body: { error: expect.stringContaining('REEMBED_ADMIN_TOKEN') } };
    expect(await system.request('GET', path, undefined, headers)).toMatchObject(refusal);
  }
  expect((await system.request('GET', '/api/search', undefined, headers)).status).toBe(401);
});

test('a session works from its own site only, and cannot be altered, renewed or outlived', async () => {
  const system = await startSystem({ worker: false });
  const signedIn = await system.request('POST', '/api/session', undefined, {
    ...bearer(ADMIN_TOKEN),
    origin: 'https://ops.test',
  });
  const given = signedIn.headers.get('set-cookie');
  for (const flag of ['HttpOnly', 'SameSite=Strict', 'Secure']) expect(given).toContain(flag);
  expect(given).not.toContain(ADMIN_TOKEN);
  const [cookie] = given.split(';');
  const flush = async (headers) => (await system.request('POST', '/api/flush', {}, { cookie, ...headers })).status;

  expect(await flush({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await flush({ origin: system.url })).toBe(200);
  for (const site of ['cross-site', 'same-site']) expect(await flush({ 'sec-fetch-site': site })).toBe(403);
  for (const origin of ['http://127.0.0.1:1', 'null']) expect(await flush({ origin })).toBe(403);
  expect(await flush({ cookie: cookie.replace('=', '=9') })).toBe(401);
  expect((await system.request('POST', '/api/session', undefined, { cookie })).status).toBe(401);
  // As an image on a sibling site asks over plain HTTP: with the cookie, and no word of where it is from.
  expect((await system.request('GET', '/api/search?collection=articles&q=a', undefined, { cookie })).status).toBe(401);
  expect(system.provider.requests).toEqual([]);

  onTestFinished(() => vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 86_400_000 });
  expect(await flush({})).toBe(401);
});

test('a look-up follows a document from its window to its reused chunks, and notices a lost webhook', async () => {
  const system = await startSystem({ config: HELD });
  const lookUp = async () => (await system.api('/api/document?collection=articles&id=007')).body;
  async function embedNow() {
    await system.api('/api/embed', { collection: 'articles', id: 7 });
    await system.idle();
  }
  expect(await lookUp()).toMatchObject({
    id: '7',
    owed: null,
    rows: [],
    source: { present: false, matchesIndex: true },
  });

  for (const body of ['a', paragraphs(1, 2)]) await system.save(7, { body });
  expect((await lookUp()).owed).toMatchObject({ stage: 'window', events: 2 });
  await expect.poll(async () => (await lookUp()).owed.dueIn).toBeGreaterThan(3_500_000);
  expect((await system.api('/api/status')).body.collections[0].oldestWaiting.id).toBe('7');
  await embedNow();
  expect(await lookUp()).toMatchObject({
    owed: null,
    bursts: [{ events: 2, outcome: 'embedded' }],
    source: { matchesIndex: true },
  });

  await system.write(7, { body: paragraphs(1, 2, 3) });
  expect((await lookUp()).source).toEqual({ present: true, matchesIndex: false });
  await embedNow();
  const { chunks } = (await lookUp()).rows[0];
  expect(chunks.map(({ origin }) => origin)).toEqual(['kept', 'kept', 'embedded']);
  expect(chunks[2].content).toBe(paragraph(3));

  await system.exec('alter table articles rename to gone');
  expect(await lookUp()).toMatchObject({
    source: { error: expect.stringContaining('articles') },
    rows: [{ chunkCount: 3 }],
  });
});

test('answers fit the OpenAPI description, and the alert rules name metrics that exist', async () => {
  const system = await startSystem();
  await system.save(1, { title: 'Otters' });
  await system.idle();
  system.provider.behave(({ inputs }) => (inputs[0].includes('Refused') ? faults.inputTooLongAt(0) : undefined));
  await system.save(2, { title: 'Refused' });
  await system.idle();
  system.provider.behave(({ inputs }) => (inputs[0] === 'otters' ? undefined : faults.quota));
  const search = await system.api('/api/search?collection=articles&q=otters');
  await system.save(3, { title: 'Unpaid' });
  await system.post('cms', { id: 1 }, {});
  await expect.poll(async () => (await system.api('/api/status')).body.pauses).toHaveLength(1);
  await expect.poll(async () => (await system.api('/api/hooks')).body.hooks[0].deliveries).toHaveLength(4);

  const values = { collection: 'articles', id: '1' };
  const reads = (await operationsOf(system)).filter(
    ({ method, responses }) => method === 'GET' && responses[200].content?.['application/json']?.schema.type,
  );
  expect(reads.length).toBeGreaterThan(10);
  for (const { path, parameters = [], responses } of reads) {
    const query = new URLSearchParams(
      parameters.filter(({ required }) => required).map(({ name }) => [name, values[name]]),
    );
    const { body } = path === '/api/search' ? search : await system.api(`${path}?${query}`);
    const schema = z.fromJSONSchema(responses[200].content['application/json'].schema);
    expect(schema.safeParse(body).error?.issues, path).toBeUndefined();
  }

  const metrics = (await system.api('/metrics')).body;
  expect(metrics).toContain('reembed_events_total{collection="articles"} 3\n');
  expect(metrics).toContain('reembed_documents{collection="articles",state="parked"} 1\n');
  expect(metrics).toContain('reembed_provider_paused{model="test-model",kind="billing"} 1\n');
  const rules = readFileSync(new URL('../../deploy/alerts.yml', import.meta.url), 'utf8');
  for (const name of rules.match(/reembed_\w+/g)) expect(metrics).toMatch(new RegExp(`^${name}[ {]`, 'm'));
});

test('the window is analysed from recent events, which download as a trace', async () => {
  const system = await startSystem({ config: HELD });
  for (const id of [1, 2, 1]) await system.save(id, { title: 'Edit' });
  await system.api('/api/flush', { collection: 'articles', ids: [1, '02'] });
  await system.idle();

  const { body } = await system.api('/api/window?collection=articles');
  expect(body).toMatchObject({ events: 3, documents: 2 });
  expect(body.curve.filter(({ current }) => current)).toMatchObject([{ quiet: 3_600_000, calls: 2 }]);
  const trace = await (
    await fetch(`${system.url}/api/trace?collection=articles`, { headers: bearer(ADMIN_TOKEN) })
  ).text();
  expect(
    trace
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).doc),
  ).toEqual(['1', '2', '1']);
});

test('a bad request is refused with its cause', async () => {
  const system = await startSystem({ worker: false });
  for (const [path, body, status, cause] of [
    ['/api/savings?range=2d', undefined, 400, 'range'],
    ['/api/savings?collection=nope', undefined, 404, 'no collection is named "nope"'],
    ['/api/document?collection=articles&id=abc', undefined, 400, 'not an integer'],
    ['/api/document?collection=articles&id=%00', undefined, 400, 'NUL'],
    ['/api/parked?limit=0', undefined, 400, 'limit'],
    ['/api/retry', { ids: [1] }, 400, 'needs a collection'],
    ['/api/retry', { collection: 'articles', id: 1 }, 400, 'id: unknown key'],
    ['/api/flush', '{"collection":', 400, 'not valid JSON'],
    ['/api/search', `${'['.repeat(9000)}`, 400, 'nested'],
  ]) {
    expect(await system.api(path, body), path).toMatchObject({
      status,
      body: { error: expect.stringContaining(cause) },
    });
  }
  const asText = { ...bearer(ADMIN_TOKEN), 'content-type': 'text/plain' };
  expect(await system.request('POST', '/api/flush', '{}', asText)).toMatchObject({
    status: 415,
    body: { error: expect.stringContaining('application/json') },
  });
});

test('Bull Board lists the queues, and changes nothing', async () => {
  const system = await startSystem({ worker: false });
  const { queues } = (await system.api('/queues/api/queues')).body;
  expect(queues.map(({ name }) => name)).toEqual(['reembed-live', 'reembed-bulk', 'reembed-free']);
  const pause = await system.request('PUT', '/queues/api/queues/reembed-live/pause', undefined, bearer(ADMIN_TOKEN));
  expect(pause.status).toBe(404);
});

test('a document that only bulk work waits to read is fresh, until an edit comes', async () => {
  const system = await startSystem({ worker: false });
  const worker = await system.startProcess();
  await system.save(1, { title: 'One' });
  await system.idle();
  await worker.stop();
  const verdict = async () => verdictOn((await system.api('/api/document?collection=articles&id=1')).body).label;
  await enqueue(system.db, 'articles', ['1'], 'bulk');
  expect(await verdict()).toBe('Fresh');
  await system.post('cms', { id: 1 });
  expect(await verdict()).toBe('Waiting');
});
