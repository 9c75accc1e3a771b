import { describe, expect, test } from 'vitest';
import { closing, deploy, range } from '../harness/deployment.ts';
import { PGBOUNCER, startPgBouncer } from '../harness/pgbouncer.ts';
import { runCli } from '../harness/processes.ts';

describe.skipIf(!PGBOUNCER)('behind PgBouncer in transaction mode', () => {
  test.for(['Redis', 'Postgres'])('a process with its queue on %s keeps within DATABASE_POOL_SIZE', async (queue) => {
    const { url, start, save, inStep } = await deploy({ env: { DATABASE_POOL_SIZE: '5' } });
    // A sixth client would be refused, and the refusal logged.
    const pooler = await closing(startPgBouncer(url, { max_client_conn: 5 }));
    const direct = queue === 'Postgres' && { REDIS_URL: '', QUEUE_DATABASE_URL: url };
    const service = await start('start', { env: { DATABASE_URL: pooler.url, ...direct } });

    await Promise.all(range(0, 19).map((at) => save(service, range(at * 50, at * 50 + 49))));
    await inStep();
    await save(service, range(100, 300), 'Edited');
    await inStep();
    const search = await fetch(`${service.url}/api/search?collection=articles&q=Edited&limit=3`, {
      headers: { authorization: 'Bearer admin-token' },
    });
    expect((await search.json()).results).toHaveLength(3);
    expect(service.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test('a pooled URL for the queue is refused, naming the fix', async () => {
    const { url, project } = await deploy({ env: { REDIS_URL: '' } });
    const pooler = await closing(startPgBouncer(url));
    const { exitCode, stderr } = await runCli(project, ['start'], { env: { DATABASE_URL: pooler.url } });
    expect(exitCode).toBe(1);
    expect(stderr).toContain('Set QUEUE_DATABASE_URL to a direct connection, or set REDIS_URL');
  });
});
