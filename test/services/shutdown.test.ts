import { expect, test } from 'vitest';
import { services } from '../harness/database.ts';
import { closing, deploy, post, range } from '../harness/deployment.ts';
import { startProxy } from '../harness/proxy.ts';

/** A process with one call to the model in flight, which `answer` ends. It exits 1 if it overruns its deadline. */
async function startBusy(env = {}) {
  const deployment = await deploy({ env: { REEMBED_SHUTDOWN_TIMEOUT: '4s', ...env } });
  const { provider, url } = deployment;
  const [postgres, redis] = await Promise.all(
    [url, services.redisUrl].map((to) => closing(startProxy(new URL(to).port))),
  );
  const service = await deployment.start('start', {
    env: { DATABASE_URL: postgres.via(url), REDIS_URL: redis.via(services.redisUrl), ...env },
  });
  const { promise, resolve: answer } = Promise.withResolvers<void>();
  provider.behave(() => promise);
  await deployment.save(service, range(1, 5));
  await expect.poll(() => provider.requests).toHaveLength(1);

  async function stop() {
    service.kill('SIGTERM');
    await expect.poll(() => service.logs.map(({ msg }) => msg)).toContain('stopping');
  }
  return { ...deployment, service, postgres, redis, answer, stop };
}

test.for([
  ['on Redis', {}],
  ['on Postgres', { REDIS_URL: '' }],
])('with the queue %s, a job in hand is finished', async ([, env]) => {
  const { service, stop, answer, count } = await startBusy(env);
  await stop();
  answer();
  expect(await service.exited).toEqual({ exitCode: 0 });
  expect(await count('reembed.articles_chunks')).toBe(5);
  expect(await count('reembed.workers')).toBe(0);
});

test.for(['up', 'cut', 'blackHole'])('with a silent model and Redis %s, a job is handed back', async (state) => {
  const { service, stop, redis, count } = await startBusy();
  redis[state]?.();
  await stop();
  expect(await service.exited).toEqual({ exitCode: 0 });
  expect(await count('reembed.ledger where job is null and check_at <= now() and attempts = 0')).toBe(5);
});

test.for(['cut', 'blackHole'])(
  'with Postgres %s, the process ends and the ledger keeps what is owed',
  async (state) => {
    const { service, stop, postgres, answer, count } = await startBusy({ REEMBED_SHUTDOWN_TIMEOUT: '1s' });
    postgres[state]();
    await stop();
    answer();
    expect((await service.exited).signal).toBeUndefined();
    expect(await count('reembed.ledger where owed')).toBe(5);
  },
);

test('a webhook that is being committed gets its 202, and its open connection does not hold up the exit', async () => {
  const { service, stop, postgres, answer } = await startBusy();
  answer();
  const stalled = postgres.stall((bytes) => (bytes.includes('424242') ? 0 : undefined));
  const response = post(service, { id: 424_242 });
  const deliver = await stalled;
  await stop();
  deliver();
  expect((await response).status).toBe(202);
  expect(await service.exited).toEqual({ exitCode: 0 });
});
