import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@reembed/core';
import { JobQueue, reachRedis, redisBackend } from '@reembed/queue';
import { execa } from 'execa';
import getPort from 'get-port';
import { expect, test, vi } from 'vitest';
import { redisCommand, startCluster } from '../harness/cluster.ts';
import { closing, deploy, post, range } from '../harness/deployment.ts';
import { startRedis } from '../harness/servers.ts';

async function expectDuplicateDropped(api) {
  const event = { id: 1, eventId: 'once' };
  await expect.poll(async () => (await post(api, event)).body.duplicates).toBe(1);
}

test('a process starts and accepts webhooks while Redis is down, and indexes them once it is up', async () => {
  const redis = await closing(startRedis());
  await redis.stop();
  const { start, save, count, inStep } = await deploy({ env: { REDIS_URL: redis.url } });
  const service = await start();
  await save(service, range(1, 10));
  expect((await post(service, { id: 1, eventId: 'looked up in Redis' })).status).toBe(202);
  expect((await fetch(`${service.url}/readyz`)).status).toBe(200);
  expect(await count('reembed.articles_chunks')).toBe(0);

  await redis.start();
  await inStep();
});

test('a queue that is opened while Redis fails a command still works afterwards', async () => {
  const redis = await closing(startRedis());
  const backend = redisBackend(await reachRedis(redis.url), 'test');
  await backend.connection.ping();
  vi.spyOn(backend.connection, 'info').mockRejectedValue(new Error('CLUSTERDOWN'));
  const queue = await closing(new JobQueue(backend, createLogger('silent')));
  await queue.add('live', 'articles', {});
  expect(await queue.waiting('live')).toBe(1);
});

test('a wrong password stops the start, and is not shown', async () => {
  const redis = await closing(startRedis({ requirepass: 'right' }));
  const { start } = await deploy({ env: { REDIS_URL: `redis://:mistyped@127.0.0.1:${redis.port}` } });
  const { message } = await start().catch((error) => error);
  expect(message).toContain('Redis refuses the password in REDIS_URL');
  expect(message).not.toContain('mistyped');
});

test("one node's URL is enough for a cluster, which may fail over", async () => {
  const cluster = await closing(startCluster());
  const { start, save, inStep } = await deploy({ env: { REDIS_URL: cluster.url } });
  const service = await start();
  await save(service, range(1, 10));
  await inStep();
  await expectDuplicateDropped(service);

  await cluster.failOver();
  await save(service, range(1, 10), 'After');
  await inStep();
});

test('every consumer takes jobs again after a cluster was down for longer than a blocking read', async () => {
  const cluster = await closing(startCluster());
  const connect = await reachRedis(cluster.url);
  // Many, since an outage leaves about a third of BullMQ's workers stuck.
  const served = new Set();
  const queues = await Promise.all(
    range(1, 12).map((at) => closing(new JobQueue(redisBackend(connect, `test-${at}`), { warn() {} }))),
  );
  for (const queue of queues) queue.consume('live', 1, async () => void served.add(queue));
  async function unserved() {
    const left = queues.filter((queue) => !served.has(queue));
    await Promise.allSettled(left.map((queue) => queue.add('live', 'job', {})));
    return left.length;
  }
  await expect.poll(unserved, { interval: 500 }).toBe(0);

  await Promise.all(cluster.nodes.map((node) => node.stop()));
  await sleep(3500);
  served.clear();
  await Promise.all(cluster.nodes.map((node) => node.start()));
  await expect.poll(unserved, { interval: 500 }).toBe(0);
});

test.for(['a server', 'a cluster'])('rediss:// reaches %s over TLS, with a password', async (kind) => {
  const { start, save, inStep, project } = await deploy();
  const [certificate, key] = ['cert.pem', 'key.pem'].map((name) => join(project.folder, name));
  await execa`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=redis
    -addext subjectAltName=IP:127.0.0.1 -out ${certificate} -keyout ${key}`;
  const port = await getPort();
  const redis = await closing(
    startRedis({
      'tls-port': port,
      'tls-cert-file': certificate,
      'tls-key-file': key,
      'tls-ca-cert-file': certificate,
      'tls-auth-clients': 'no',
      ...(kind === 'a cluster' && {
        'cluster-enabled': 'yes',
        'cluster-port': await getPort(),
        'tls-cluster': 'yes',
        'cluster-announce-ip': '127.0.0.1',
      }),
    }),
  );
  if (kind === 'a cluster') await redisCommand(redis.port, 'cluster', 'addslotsrange', 0, 16_383);
  // From here on, only TLS is served.
  await redisCommand(redis.port, 'config', 'set', 'requirepass', 'p@ss', 'port', 0);

  const REDIS_URL = `rediss://:p%40ss@127.0.0.1:${port}`;
  const [trusting, wary] = await Promise.all([
    start('start', { env: { REDIS_URL, NODE_EXTRA_CA_CERTS: certificate } }),
    start('api', { env: { REDIS_URL } }),
  ]);
  await save(trusting, range(1, 10));
  await inStep();
  await expectDuplicateDropped(trusting);
  await expect.poll(() => JSON.stringify(wary.logs)).toContain('self-signed certificate');
});
