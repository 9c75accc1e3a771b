import { randomUUID } from 'node:crypto';
import { listClientWaits } from '@reembed/db';
import { backfill, reindex, repair, tendGraphs, vacuumTables } from '@reembed/lifecycle';
import { expect, onTestFinished, test } from 'vitest';
import { startBackfilled, startStocked } from '../harness/lifecycle.ts';
import { PGBOUNCER, startPgBouncer } from '../harness/pgbouncer.ts';
import { bindText } from '../harness/queries.ts';
import { articlesConfig } from '../harness/system.ts';

const { signal } = new AbortController();
const GRAPH = 'reembed.chunks_1_hnsw';

/** Runs a script, and has its counts of dead rows published at once. */
const churn = (system, script) => system.exec(`${script}; select pg_stat_force_next_flush()`);
const scalar = async (system, expression) => (await system.query(`select ${expression} as value`))[0].value;

test.for([
  ['is missing', `drop index ${GRAPH}`],
  ['was left invalid', `update pg_index set indisvalid = false where indexrelid = '${GRAPH}'::regclass`],
  [
    'has a leftover beside it',
    `create index chunks_1_hnsw_ccnew on reembed.chunks_1 using hnsw (embedding halfvec_cosine_ops);
     update pg_index set indisvalid = false where indexrelid = '${GRAPH}_ccnew'::regclass`,
  ],
])('a worker mends a graph that %s', async ([, damage]) => {
  const system = await startBackfilled({ articles: 10 });
  await system.exec(damage);
  await system.startProcess();
  await expect.poll(() => scalar(system, '(select count(*) from pg_index where not indisvalid)')).toBe(0);
  await expect.poll(system.hasGraph).toBe(true);
});

test.for(['directly', 'through PgBouncer'])('a first load and a rebuild work %s', async (route, { skip }) => {
  skip(route !== 'directly' && !PGBOUNCER && !process.env.REQUIRE_ALL_SUITES);
  const system = await startStocked({ articles: 1500, worker: false });
  if (route !== 'directly') {
    const pooler = await startPgBouncer(system.databaseUrl, { default_pool_size: 5 });
    onTestFinished(pooler.close);
    system.variables.DATABASE_URL = pooler.url;
  }
  const { runtime } = await system.startProcess();
  expect(await backfill(runtime, 'articles')).toMatchObject({ matches: true });
  expect(await system.hasGraph()).toBe(true);

  const size = () => scalar(system, `pg_relation_size('${GRAPH}')`);
  const full = await size();
  await churn(
    system,
    'delete from reembed.chunks_1 where row_key in (select row_key from reembed.chunks_1 limit 1200)',
  );
  await expect.poll(() => tendGraphs(runtime, signal).then(size)).toBeLessThan(full / 3);
  await expect.poll(() => scalar(system, `pg_stat_get_dead_tuples('reembed.chunks_1'::regclass)`)).toBe(0);
  expect(await system.hasGraph()).toBe(true);
  expect(system.logs.filter(({ level }) => level === 'warn')).toEqual([]);
});

test('the transaction that guards a long rebuild does not pass for that of a frozen process', async () => {
  const system = await startBackfilled({ articles: 1500 });
  await system.stop();
  const runtime = await system.runtimeWith(articlesConfig());
  await tendGraphs(runtime, signal);
  await churn(system, 'delete from reembed.chunks_1; delete from reembed.duties');
  let rebuilt;
  await system.db.transaction(async (transaction) => {
    // A concurrent build waits for this writer.
    await transaction.query(bindText('lock table reembed.chunks_1 in row exclusive mode', []));
    rebuilt = tendGraphs(runtime, signal);
    await expect
      .poll(() => system.query('select from pg_stat_progress_create_index where datname = current_database()'))
      .toHaveLength(1);
    const [first] = await listClientWaits(system.db);
    const [pid, xid] = first.split(' ');
    await expect.poll(() => listClientWaits(system.db), { timeout: 8000 }).not.toContain(first);
    expect(
      await system.query(`select from pg_stat_activity where pid = ${pid} and backend_xid = '${xid}'`),
    ).toHaveLength(1);
  });
  await rebuilt;
});

test('queue tables are vacuumed once they have turned over', async () => {
  const system = await startStocked({ worker: false });
  const turnOver = async () => {
    await churn(
      system,
      `insert into reembed.inbox (collection, document_ids) select 'articles', '{1}' from generate_series(1, 5000);
       delete from reembed.inbox; delete from reembed.duties`,
    );
    await vacuumTables(system.runtime, signal);
    return scalar(system, `pg_relation_size('reembed.inbox')`);
  };
  const first = await turnOver();
  await turnOver();
  expect(await turnOver()).toBeLessThan(first * 1.5);
});

test('row-level security that hides the source stops the sweep, a repair, a backfill and a reindex', async () => {
  const system = await startBackfilled({ articles: 40 });
  const role = `reader_${randomUUID().slice(0, 8)}`;
  await system.exec(`create role ${role} login; grant select on articles to ${role};
    alter table articles enable row level security; create policy few on articles using (id <= 20)`);
  await system.stop();
  system.variables.SOURCE_DATABASE_URL = system.databaseUrl.replace('postgres@', `${role}@`);
  const { runtime } = await system.startProcess({ config: articlesConfig({ sweep: { full: '100ms' } }) });

  const reason = /remove 20 of 40.*row-level security/;
  await expect.poll(() => scalar(system, '(select blocked from reembed.upkeep)')).toMatch(reason);
  for (const command of [repair, backfill, reindex]) {
    await expect(command(runtime, 'articles', { anew: true })).rejects.toThrow(reason);
  }
  expect(await system.chunks()).toHaveLength(40);
});

test("a swap waits out a user's open transaction without holding up readers, and keeps views and grants", async () => {
  const system = await startBackfilled({ articles: 5 });
  const role = `app_${randomUUID().slice(0, 8)}`;
  await system.exec(`create role ${role}; create view mine as select * from reembed.articles_chunks;
    grant usage on schema reembed to ${role}; grant select on mine, reembed.articles_chunks to ${role};
    grant execute on function reembed.search to ${role}`);
  const runtime = await system.runtimeWith(articlesConfig({ chunking: { size: 30 } }));
  let done;
  await system.db.transaction(async (transaction) => {
    await transaction.query(bindText('select from reembed.articles_chunks', []));
    done = reindex(runtime, 'articles');
    await expect
      .poll(() =>
        system.query(`select from pg_locks where not granted and relation = 'reembed.articles_chunks'::regclass`),
      )
      .toHaveLength(1);
    expect(await system.chunks()).toHaveLength(5);
  });
  expect(await done).toMatchObject({ matches: true });
  const { length } = await system.chunks();
  expect(length).toBeGreaterThan(5);
  const [seen] = await system.db.transaction(async (transaction) => {
    await transaction.query(bindText(`set local role ${role}`, []));
    const counts = `select (select count(*) from mine) as mine, (select count(*) from reembed.articles_chunks) as ours,
      (select count(*) from reembed.search('articles', (select embedding from mine limit 1))) as found`;
    return transaction.query(bindText(counts, []));
  });
  expect(seen).toEqual({ mine: length, ours: length, found: 5 });
});
