import { setTimeout as sleep } from 'node:timers/promises';
import { connectPostgres, endClientWaits, isUnavailable, listClientWaits, sql } from '@reembed/db';
import { JobQueue, postgresBackend } from '@reembed/queue';
import { expect, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { closing } from '../harness/deployment.ts';
import { beforeCommit, startProxy } from '../harness/proxy.ts';

async function throughProxy(options) {
  const { db, url, exec } = await openDatabase({ migrated: false });
  const proxy = await closing(startProxy(new URL(url).port));
  const pool = await closing(connectPostgres(proxy.via(url), { timeout: 1500, ...options }));
  const outcome = () =>
    pool.query(sql`select`).then(
      () => 'answered',
      (error) => (isUnavailable(error) ? 'unavailable' : error),
    );
  return { db, exec, proxy, pool, outcome };
}

test('a route that went silent costs one timeout, not one for each connection', async () => {
  const { proxy, pool, outcome } = await throughProxy({ size: 3 });
  await Promise.all([1, 2, 3].map(() => pool.query(sql`select pg_sleep(0.2)`)));
  proxy.blackHole();
  proxy.heal();
  expect([await outcome(), await outcome(), await outcome()]).toEqual(['unavailable', 'answered', 'answered']);
});

test('an idle connection whose close goes unanswered does not keep its place in the pool', async () => {
  const { proxy, outcome } = await throughProxy({ size: 1, idleTimeout: 0.1 });
  await outcome();
  proxy.blackHole();
  proxy.heal();
  await sleep(300);
  expect([await outcome(), await outcome()]).toEqual(['unavailable', 'answered']);
});

test('a queue on Postgres whose first connections fail works once Postgres is back', async () => {
  const { url } = await openDatabase({ migrated: false });
  const proxy = await closing(startProxy(new URL(url).port));
  const backend = await postgresBackend(proxy.via(url));
  proxy.cut();
  const queue = await closing(new JobQueue(backend, { warn() {} }));
  const taken = [];
  queue.consume('live', 1, async (data) => void taken.push(data));
  await expect(queue.waiting('live')).rejects.toThrow();

  proxy.heal();
  await expect.poll(() => queue.waiting('live')).toBe(0);
  await queue.add('live', 'job', { id: 1 });
  await expect.poll(() => taken).toEqual([{ id: 1 }]);
});

test('a statement that found no free connection counts as overload, and harms none that is running', async () => {
  const { pool, outcome } = await throughProxy({ size: 1, timeout: 1000 });
  await outcome();
  const long = pool.query(sql`select pg_sleep(2.5)`, { timeout: Infinity });
  expect(await outcome()).toBe('unavailable');
  await expect(long).resolves.toHaveLength(1);
});

test("a session of ours that stalls before its commit is ended, and a user's open transaction is not", async () => {
  const { db, exec, proxy, pool } = await throughProxy({ size: 1, timeout: 60_000 });
  await exec('create table locked (id int primary key, name text); insert into locked values (1), (2)');
  const rename = (name) => pool.query(sql`update locked set name = ${name}::text where id = 1`);
  await rename('first');
  void proxy.stall(beforeCommit('stalled'));
  const stalled = rename('stalled').catch((error) => error);

  await db.transaction(async (user) => {
    await user.query(sql`set local application_name = 'cms'`);
    await user.query(sql`update locked set name = 'theirs' where id = 2`);
    await expect.poll(() => listClientWaits(db)).toHaveLength(1);
    expect(await endClientWaits(db, ['a wait that is over'])).toBe(0);
    expect(await endClientWaits(db, await listClientWaits(db))).toBe(1);
  });
  expect(isUnavailable(await stalled)).toBe(true);
  expect([...(await db.query(sql`select name from locked order by id for update`))]).toEqual([
    { name: 'first' },
    { name: 'theirs' },
  ]);
});
