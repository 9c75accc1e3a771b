import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redisCommand } from '../harness/cluster.ts';
import { services } from '../harness/database.ts';
import { closing, deploy, range } from '../harness/deployment.ts';
import { drain } from '../harness/drain.ts';
import { articlesConfig } from '../harness/fixtures.ts';
import { bundleCli, ROOT, runCli } from '../harness/processes.ts';
import { startRedis } from '../harness/servers.ts';

test('5,000 waiting documents outlive kill -9 and FLUSHALL', async () => {
  const redis = await closing(startRedis());
  const config = articlesConfig({ debounce: { quiet: '1h', maxWait: '1h' }, sweep: false });
  const { start, save, count, inStep, project, provider } = await deploy({ config, env: { REDIS_URL: redis.url } });
  const first = await start();
  await save(first, range(1, 4000));
  await expect.poll(() => count('reembed.ledger')).toBe(4000);
  await save(first, range(4001, 5000));
  first.kill('SIGKILL');
  await redisCommand(redis.port, 'flushall');

  await start();
  expect((await runCli(project, ['flush'])).exitCode).toBe(0);
  await inStep();
  expect(provider.calls.flatMap((call) => call.inputs)).toHaveLength(5000);
});

test('processes that start together on an empty database set it up once', async () => {
  const { start, save, count, inStep, project } = await deploy({ env: { REDIS_URL: '' } });
  const [api, migrated] = await Promise.all([start('api'), runCli(project, ['migrate']), start('worker'), start()]);
  expect(migrated).toMatchObject({ exitCode: 0, stderr: '' });
  expect(await count('reembed.indexes')).toBe(1);
  await save(api, range(1, 20));
  await inStep();
});

test("a URL with Prisma's parameters serves the ledger and the queue", async () => {
  const { url, start, save, inStep } = await deploy({ env: { REDIS_URL: '' } });
  const DATABASE_URL = `${url}?schema=public&pgbouncer=true&sslmode=disable&connection_limit=1&pool_timeout=5`;
  await save(await start('start', { env: { DATABASE_URL } }), [1]);
  await inStep();
});

test('four workers share a backlog, and embed nothing twice', async () => {
  const workload = { documents: 640, latency: 500, maxInputs: 8 };
  const result = await drain({ ...services, ...workload, cli: await bundleCli('tests/scale'), workers: 4 });
  expect(result.callsByWorker).toHaveLength(4);
  expect(result.embeddedTwice).toBe(0);
});

test('the roles in the operations page are enough, and can do no more', async () => {
  const { url, exec, start, save, inStep } = await deploy({ env: { REDIS_URL: '' } });
  const database = new URL(url).pathname.slice(1);
  const page = readFileSync(join(ROOT, 'docs/operations.md'), 'utf8');
  const [setup, grants] = page
    .split('## Database roles')[1]
    .matchAll(/```sql\n(.*?)```/gs)
    .map(([, script]) => script.replaceAll('mydb', database).replaceAll(/\b\w+_role\b/g, `$&_${database}`));
  const urlOf = (role) => Object.assign(new URL(url), { username: `${role}_role_${database}` }).href;
  const as = (role, statement) => exec(`set role ${role}_role_${database}; ${statement}`);

  await exec(`revoke all on database ${database} from public; ${setup}`);
  const service = await start('start', { env: { DATABASE_URL: urlOf('reembed') } });
  await exec(grants);
  await save(service, [1, 2]);
  await inStep();
  expect(service.logs.filter(({ level }) => level !== 'info')).toEqual([]);

  const nearest = "select * from reembed.search('articles', (select embedding from reembed.articles_chunks limit 1))";
  expect(await as('search', nearest)).toHaveLength(2);
  await expect(as('search', 'select from reembed.mirror')).rejects.toThrow('permission denied');
  await expect(as('reembed', 'delete from articles')).rejects.toThrow('permission denied');
});
