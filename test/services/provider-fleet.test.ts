import { connectPostgres, sql } from '@reembed/db';
import { countTokens } from '@reembed/stand-in';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { documents, startFleet } from '../harness/embedder.ts';
import { PGBOUNCER, startPgBouncer } from '../harness/pgbouncer.ts';
import { faults } from '../harness/provider.ts';

async function throughPgBouncer(url) {
  const pooler = await startPgBouncer(url);
  onTestFinished(() => pooler.close());
  return pooler.url;
}

describe.for(['directly', 'through PgBouncer'])('four workers connected %s', (route) => {
  async function start(settings) {
    const { db, url } = await openDatabase();
    const reachedAt = route === 'directly' ? url : await throughPgBouncer(url);
    const fleet = await startFleet(db, settings);
    const workers = Array.from({ length: 4 }, () => {
      const own = connectPostgres(reachedAt, { size: 4, timeout: 10_000 });
      onTestFinished(() => own.close());
      return fleet.worker({ db: own });
    });
    const each = (work) => Promise.all(workers.map((worker, at) => work(worker, documents(10, 1, `w${at}-`))));
    return { ...fleet, each };
  }
  const check = test.skipIf(route !== 'directly' && !PGBOUNCER && !process.env.REQUIRE_ALL_SUITES);

  // Each of the 40 calls is 5 tokens, so either limit allows one every 40 ms.
  check.each([
    ['requests, from the config', { requestsPerMinute: 1500 }, undefined],
    ['tokens, from the headers', {}, { 'x-ratelimit-limit-tokens': '7500' }],
  ])('share one limit on %s', async (_, limit, headers) => {
    const { each, embed, provider } = await start({ embedding: { maxInputs: 1, ...limit } });
    provider.behave(() => ({ status: 200, headers }));
    await embed(documents(1));
    const startedAt = Date.now();
    await each((worker, inputs) => worker.embedAll(inputs));

    const calls = provider.requests.slice(1);
    expect(calls).toHaveLength(40);
    const catchUp = 100;
    expect(calls.filter(({ at }, before) => at - startedAt < before * 40 - catchUp - 2)).toEqual([]);
  });

  check('never pass the budget together', async () => {
    const { each, paidFor, db } = await start({
      budget: { tokensPerDay: 102 },
      embedding: { maxInputs: 1 },
      latency: 20,
    });
    await each((worker, inputs) => worker.embed(inputs));
    expect(countTokens(paidFor())).toBe(100);
    expect(await db.query(sql`select tokens from reembed.spending`)).toEqual([{ tokens: 100 }]);
  });

  check('pause together in an outage, then resume unaided with nothing paid for twice', async () => {
    const { each, provider, paidFor, pause } = await start({});
    provider.behave(() => faults.overloaded);
    const done = each((worker, inputs) => worker.embedAll(inputs));
    await expect.poll(pause).toMatchObject({ kind: 'outage' });
    provider.behave();
    expect((await done).flatMap((rejected) => [...rejected])).toEqual([]);
    expect(paidFor()).toHaveLength(40);
    expect(provider.calls).toHaveLength(4);
  });
});
