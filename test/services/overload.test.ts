import { once } from 'node:events';
import { request } from 'node:http';
import { sql } from '@reembed/db';
import { expect, test } from 'vitest';
import { bearerPost, drive } from '../bench/load.ts';
import { closing, deploy, post, range } from '../harness/deployment.ts';
import { articlesConfig, SECRET } from '../harness/fixtures.ts';
import { memoryOf } from '../harness/processes.ts';
import { faults } from '../harness/provider.ts';
import { startProxy } from '../harness/proxy.ts';

const MIB = 1024 * 1024;
const CAPPED = { nodeOptions: ['--max-old-space-size=256'] };
const MIRROR = articlesConfig({ source: { table: undefined, where: undefined, mirror: true, text: ['body'] } });

const peakOf = ({ pid }) => memoryOf(pid, 'VmHWM');
const TELLS_PEAKS = process.platform === 'linux';

/** The heap's cap does not cover buffers. */
function expectPeakUnder(service, mebibytes: number) {
  if (TELLS_PEAKS) expect(peakOf(service)).toBeLessThan(mebibytes);
}

/** An event of exactly this many bytes, padded with `filler`. */
function eventOf(bytes: number, [open, filler, close] = ['"', 'x', '"']) {
  const [head, tail] = [`{"id":1,"data":{"body":${open}`, `${close}}}`];
  const room = bytes - head.length - tail.length;
  return Buffer.from(head + filler.repeat(room / filler.length) + tail + ' '.repeat(room % filler.length));
}

/** A refused upload may be cut off before its answer is read. */
const statusOf = (response) =>
  response.then(
    ({ status }) => status,
    () => 'reset',
  );

test('each limit on a webhook is exact', async () => {
  const { start } = await deploy({ config: MIRROR });
  const api = await start('api', CAPPED);
  const event = (id, eventId) => ({ id, eventId, data: { body: 'Text' } });
  const limits = [
    [5 * MIB, 413, 'maxBodyBytes', (bytes) => eventOf(bytes)],
    [
      200,
      400,
      'nested more than 200',
      (depth) => `{"id":1,"data":{"x":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}}`,
    ],
    [512, 400, 'id is longer than 512', (bytes) => event(`${'é'.repeat(255)}${'x'.repeat(bytes - 510)}`)],
    [512, 400, 'event id is longer than 512', (bytes) => event(1, 'x'.repeat(bytes))],
    [1000, 413, 'at most 1000 events', (events) => range(1, events).map((id) => event(id))],
  ];
  for (const [limit, status, message, bodyOf] of limits) {
    expect(await post(api, bodyOf(limit))).toMatchObject({ status: 202 });
    expect(await post(api, bodyOf(limit + 1))).toMatchObject({
      status,
      body: { error: expect.stringContaining(message) },
    });
  }

  expect((await post(api, '['.repeat(5 * MIB))).status).toBe(400);
  expect((await post(api, `[${'{},'.repeat(1.6 * MIB)}{}]`)).status).toBe(413);
  expect((await post(api, eventOf(5 * MIB, ['[', '{},', '0]']))).status).toBe(202);
  expect((await post(api, eventOf(5 * MIB, ['[', '[],', '12345678901234567890]']))).status).toBe(202);
  expect(await statusOf(post(api, Buffer.alloc(100 * MIB)))).toBeOneOf([413, 'reset']);
  expectPeakUnder(api, 640);
});

test('bodies of no stated length are limited too, and refused or abandoned ones free their memory', async () => {
  const { start } = await deploy();
  const api = await start('api', CAPPED);
  const upload = (bytes: number) => {
    const sending = request(`${api.url}/hooks/cms`, { method: 'POST', headers: { authorization: `Bearer ${SECRET}` } });
    sending.on('error', () => {}).write(eventOf(bytes));
    return sending;
  };
  const finish = (sending) =>
    statusOf(once(sending.end(), 'response').then(([{ statusCode }]) => ({ status: statusCode })));
  for (const _ of range(1, 8)) expect(await finish(upload(5 * MIB + 1))).toBeOneOf([413, 'reset']);
  expect(await finish(upload(5 * MIB))).toBe(202);

  // Six leave room for a seventh, and seven leave none.
  const unfinished = range(1, 7).map(() => upload(5 * MIB));
  await expect.poll(() => statusOf(post(api, eventOf(MIB)))).toBe(503);
  expect((await post(api, eventOf(64 * 1024))).status).toBe(202);
  for (const sending of unfinished) sending.destroy();
  await expect.poll(() => statusOf(post(api, eventOf(MIB)))).toBe(202);
});

test.runIf(TELLS_PEAKS)('a flood of webhooks after large batches adds little memory, with no cap', async () => {
  const { start } = await deploy();
  const api = await start('api');
  const idle = peakOf(api);
  const flood = (count, connections, body) => {
    const webhook = bearerPost(JSON.stringify(body));
    return drive(api.url, connections, () => (count-- > 0 ? webhook : undefined));
  };
  const batch = range(1, 1000).map((id) => ({ id }));
  await flood(1000, 4, batch);
  await flood(600_000, 256, { id: 1 });
  expect(peakOf(api) - idle).toBeLessThan(80);
});

test('a document of 16 MiB is indexed whole, and a larger one is parked alone and never fetched', async () => {
  const config = articlesConfig({ chunking: { size: 8000 }, sweep: false });
  const { start, query, exec, count } = await deploy({ config });
  const service = await start('start', CAPPED);
  await exec(`
    with long as (select string_agg('Sentence ' || n || ' goes on for a while, as they do.', ' ') as text from generate_series(1, 400000) as n)
    insert into articles (id, body) select id, left(text, bytes) from long, (values (1, ${16 * MIB}), (2, ${16 * MIB + 1}), (3, 20)) as wanted(id, bytes);
    insert into articles (id, body) values (4, repeat('x', ${100 * MIB}))`);
  await post(
    service,
    range(1, 4).map((id) => ({ id })),
  );

  await expect.poll(() => count('reembed.documents_1'), { timeout: 80_000, interval: 250 }).toBe(2);
  const whole = await query(
    `select (select string_agg(content, ' ' order by position) from reembed.articles_chunks where document_id = '1') = trim(body) as whole
     from articles where id = 1`,
  );
  expect(whole).toEqual([{ whole: true }]);
  const reason = expect.stringContaining('above source.maxBytes');
  await expect
    .poll(() => query('select document_id as id, reason from reembed.parked order by 1'))
    .toEqual([
      { id: '2', reason },
      { id: '4', reason },
    ]);
  expectPeakUnder(service, 512);
});

test.for([
  ['a table', articlesConfig()],
  ['a mirror', MIRROR],
])('while Postgres is stuck, a gigabyte of webhooks for %s gets 503 in bounded memory', async ([, config]) => {
  const { start, db } = await deploy({ config });
  const api = await start('api', CAPPED);
  const large = eventOf(5 * MIB);
  await db.transaction(async (transaction) => {
    await transaction.query(sql`lock table reembed.inbox`);
    const statuses = await Promise.all(range(1, 200).map(() => statusOf(post(api, large))));
    expect(new Set(statuses)).toEqual(new Set([503]));
  });
  expectPeakUnder(api, 512);
  await expect.poll(() => statusOf(post(api, large))).toBe(202);
});

test.for(['cut', 'blackHole'])('with Postgres %s, the api says when to retry, and recovers unaided', async (fault) => {
  const { start, url } = await deploy();
  const proxy = await closing(startProxy(new URL(url).port));
  const api = await start('api', { env: { DATABASE_URL: proxy.via(url) } });
  const event = { id: 1, eventId: 'sent twice' };
  await post(api, { id: 2 });
  proxy[fault]();
  const [refused, ready, alive] = await Promise.all([
    post(api, event),
    fetch(`${api.url}/readyz`),
    fetch(`${api.url}/healthz`),
  ]);
  expect([refused.status, refused.headers.get('retry-after'), ready.status, alive.status]).toEqual([
    503,
    '2',
    503,
    200,
  ]);

  proxy.heal();
  await expect.poll(async () => (await post(api, event)).body).toEqual({ accepted: 1, duplicates: 0, ignored: 0 });
});

test('webhooks are accepted while the provider is down, and indexed once it is back', async () => {
  const { start, save, provider, inStep } = await deploy();
  provider.behave(() => faults.overloaded);
  const service = await start();
  await save(service, [1]);
  await expect.poll(() => provider.requests.length).toBeGreaterThan(0);
  await save(service, range(2, 500));
  provider.behave();
  await inStep();
});
