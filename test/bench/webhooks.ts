import { createHmac } from 'node:crypto';
import { median } from 'es-toolkit';
import { SECRET } from '../harness/fixtures.ts';
import { memoryOf } from '../harness/processes.ts';
import { startRedis } from '../harness/servers.ts';
import { Corpus } from './corpus.ts';
import { bearerPost, burstyIds, drive, during, httpPost } from './load.ts';
import { interleave, rounded, seconds } from './measure.ts';
import { benchConfig, startPeer, until } from './rig.ts';

const ROUNDS = 5;
const SECONDS = 10;

export const plainWebhook = (id) => bearerPost(`{"id":${id}}`);

const fields = JSON.stringify({
  title: 'A post',
  blocks: new Corpus(3).bodies
    .join('\n\n')
    .slice(0, 18_000)
    .split('\n\n')
    .map((text) => ({ type: 'paragraph', text })),
});
let deliveries = 0;
function signedWebhook(id) {
  const body = `{"type":"post.updated","data":{"id":${id},"fields":${fields}}}`;
  const [messageId, timestamp] = [`msg_${deliveries++}`, String(Math.floor(Date.now() / 1000))];
  const signature = createHmac('sha256', SECRET).update(`${messageId}.${timestamp}.${body}`).digest('base64');
  return httpPost(
    '/hooks/signed',
    { 'webhook-id': messageId, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` },
    body,
  );
}

/** An api, and a worker that folds events as they come. Nothing falls due, since the peers run no jobs either. */
async function startIntake(rig, stack: AsyncDisposableStack, env = {}) {
  const database = stack.use(await rig.database());
  Object.assign(database.env, env);
  const config = benchConfig({ debounce: { ttl: '1h' }, sweep: false });
  config.hooks.signed = { ...config.hooks.cms, sender: 'standard' };
  const project = stack.use(rig.reembed(database, config));
  const [api, worker] = [await project.start('api'), await project.start('worker')];
  const folded = () => until(async () => (await database.sql`select 1 from reembed.inbox limit 1`).length === 0);
  return { ...database, api, worker, folded };
}

/** A peer debounces inside the request, so Reembed's clock runs on until every event is folded. */
function side(url: string, connections: number, webhook, folded = async () => {}) {
  const nextId = burstyIds();
  return async () => {
    const start = performance.now();
    const { answered, p99 } = await drive(
      url,
      connections,
      during(SECONDS, () => webhook(nextId())),
    );
    const tail = await seconds(folded);
    return { rate: answered / ((performance.now() - start) / 1000), p99, tail };
  };
}

/** The first round warms each side up, and is dropped. */
async function race(sides) {
  const results = await interleave(ROUNDS + 1, sides);
  return (name, peer, target, own = 'Reembed') => {
    const [ours, theirs] = [results[own].slice(1), results[peer].slice(1)];
    const p99 = (runs) => rounded(median(runs.map((run) => run.p99)));
    const rates = (runs) => runs.map((run) => run.rate);
    return {
      name,
      peer,
      target,
      unit: 'webhooks/s',
      ours: rates(ours),
      theirs: rates(theirs),
      note: `p99 ${p99(ours)} ms against ${p99(theirs)}; folded ${rounded(1000 * median(ours.map((run) => run.tail)))} ms after the last answer`,
    };
  };
}

export async function webhooks(rig) {
  await using stack = new AsyncDisposableStack();
  const { api, env, folded } = await startIntake(rig, stack);
  const sides = { Reembed: side(api.url, 256, plainWebhook, folded) };
  const targets = { bullmq: 2, 'pg-boss': 15, 'graphile-worker': 15 };
  for (const name of Object.keys(targets)) {
    sides[name] = side(stack.use(await startPeer('webhook-server.ts', [name], env)).ready, 256, plainWebhook);
  }
  const row = await race(sides);
  return Object.entries(targets).map(([peer, target]) => row('256 connections', peer, target));
}

export async function durableWebhooks(rig) {
  await using stack = new AsyncDisposableStack();
  const redis = stack.adopt(await startRedis({ appendonly: 'yes', appendfsync: 'always' }), (server) => server.close());
  const { api, env, folded } = await startIntake(rig, stack);
  const peer = stack.use(await startPeer('webhook-server.ts', ['bullmq'], { ...env, REDIS_URL: redis.url }));
  // Shows what the duplicate check in Redis costs, which the peer does not make.
  const alone = await startIntake(rig, stack, { REDIS_URL: '' });
  const rows = [];
  for (const [name, connections, webhook] of [
    ['1 connection', 1, plainWebhook],
    ['signed 20 KB, 1 connection', 1, signedWebhook],
    ['signed 20 KB, 256 connections', 256, signedWebhook],
  ]) {
    const row = await race({
      Reembed: side(api.url, connections, webhook, folded),
      alone: side(alone.api.url, connections, webhook, alone.folded),
      'bullmq, fsync always': side(peer.ready, connections, webhook),
    });
    rows.push(
      row(name, 'bullmq, fsync always', 1),
      row('the same, with no Redis', 'bullmq, fsync always', undefined, 'alone'),
    );
  }
  return rows;
}

export async function backlog(rig) {
  await using stack = new AsyncDisposableStack();
  const sides = {};
  const processes = [];
  for (const [name, documents] of [
    ['Reembed', 1_000_000],
    ['10,000 waiting', 10_000],
  ]) {
    const { api, worker, folded } = await startIntake(rig, stack);
    let sent = 0;
    const thousand = () => JSON.stringify(Array.from({ length: 1000 }, () => ({ id: ++sent })));
    await drive(api.url, 4, () => (sent < documents ? bearerPost(thousand()) : undefined));
    await folded();
    // Edits fall all over the waiting documents, so that neither backlog grows.
    sides[name] = side(api.url, 256, () => plainWebhook(1 + Math.floor(Math.random() * documents)), folded);
    processes.push(api, worker);
  }
  const row = (await race(sides))('1,000,000 waiting, 256 connections', '10,000 waiting', 0.7);
  const [api, worker] = processes.map(({ pid }) => rounded(memoryOf(pid, 'VmHWM')));
  return [
    row,
    { name: 'Peak memory with 1,000,000 waiting (target: 250 MB each)', value: `api ${api} MB, worker ${worker} MB` },
  ];
}
