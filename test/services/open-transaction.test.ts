import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { services } from '../harness/database.ts';
import { createDatabase, runScript } from '../harness/postgres.ts';
import { indexedTexts } from '../harness/queries.ts';
import { ARTICLES_TABLE, startSystem } from '../harness/system.ts';

const REREADS_LATE = `select 1 from reembed.ledger where job is null and check_at > last_at + interval '900 ms'`;

test('a transaction that was open at the event is waited for, long past settle', async () => {
  const system = await startSystem();
  const importer = postgres(system.databaseUrl, { max: 1 });
  onTestFinished(() => importer.end());
  await importer.begin(async (transaction) => {
    await transaction`insert into articles (id, body) values (1, 'imported')`;
    await system.post('cms', { id: 1 });
    await expect.poll(() => system.query(REREADS_LATE)).toHaveLength(1);
  });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'imported' });
});

test("a webhook waits for neither a user's lock nor a worker's", async () => {
  const system = await startSystem();
  const other = postgres(system.databaseUrl, { max: 1 });
  onTestFinished(() => other.end());
  await system.write(1, { body: 'text' });
  await other.begin(async (transaction) => {
    await transaction`lock table articles, reembed.ledger in access exclusive mode`;
    expect((await system.post('cms', { id: 1 })).status).toBe(202);
  });
  await system.idle();
  expect(await indexedTexts(system.db)).toEqual({ 1: 'text' });
});

test('a replica that still shows a deleted row is read until it does not', async () => {
  const replica = await createDatabase(services.postgresUrl);
  await runScript(replica, `${ARTICLES_TABLE}; insert into articles (id, body) values (1, 'deleted on the primary')`);
  const system = await startSystem({ setup: '', env: { SOURCE_DATABASE_URL: replica } });
  await system.post('cms', { id: 1, type: 'delete' });
  await expect.poll(() => system.query(REREADS_LATE)).toHaveLength(1);
  await runScript(replica, 'delete from articles');
  await system.idle();
  expect(await system.chunks()).toEqual([]);
});
