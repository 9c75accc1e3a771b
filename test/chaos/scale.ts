import { setTimeout as sleep } from 'node:timers/promises';
import { countBy } from 'es-toolkit';
import postgres from 'postgres';
import { ARTICLES_TABLE, articlesConfig, DIMENSIONS, SECRET } from '../harness/fixtures.ts';
import { createDatabase, runScript } from '../harness/postgres.ts';
import { bundleCli, makeProject, startCli } from '../harness/processes.ts';
import { API_KEY, startProvider } from '../harness/provider.ts';
import { startProxy } from '../harness/proxy.ts';
import { startPostgres, startRedis } from '../harness/servers.ts';

/** The model is the bottleneck: a call takes `latency` milliseconds and at most `maxInputs` one-chunk documents. */
const WORKLOAD = { documents: 5120, latency: 1000, maxInputs: 16 };

/** Times running workers from the first webhook of a backlog until all of it is in the index. */
export async function drain({ cli, postgresUrl, redisUrl, workers, documents, latency, maxInputs }) {
  await using stack = new AsyncDisposableStack();
  const own = (part) => stack.adopt(part, () => part.close());
  const url = await createDatabase(postgresUrl);
  await runScript(
    url,
    `${ARTICLES_TABLE}; insert into articles (id, title) select id, 'Article ' || id from generate_series(1, ${documents}) as id`,
  );
  const sql = stack.adopt(postgres(url, { max: 1 }), (sql) => sql.end());
  const provider = own(await startProvider({ dimensions: DIMENSIONS, latency }));
  const config = articlesConfig({ embedding: { maxInputs }, debounce: { settle: '30s' }, sweep: false });
  const project = own(
    makeProject({ cli, config, env: { DATABASE_URL: url, REDIS_URL: redisUrl, OPENAI_API_KEY: API_KEY } }),
  );
  const [api] = await Promise.all([
    startCli(project, ['api']),
    ...Array.from({ length: workers }, async () => {
      // A port for each worker tells the provider who is calling.
      const link = own(await startProxy(new URL(provider.url).port));
      await startCli(project, ['worker'], { env: { OPENAI_BASE_URL: link.via(provider.url) } });
    }),
  ]);

  const started = performance.now();
  for (let sent = 0; sent < documents; sent += 1000) {
    const events = Array.from({ length: Math.min(1000, documents - sent) }, (_, at) => ({ id: sent + at + 1 }));
    const request = { method: 'POST', headers: { authorization: `Bearer ${SECRET}` }, body: JSON.stringify(events) };
    const { status } = await fetch(`${api.url}/hooks/cms`, request);
    if (status !== 202) throw new Error(`a webhook got ${status}`);
  }
  while ((await sql`select count(*)::int from reembed.articles_chunks`)[0].count < documents) await sleep(50);
  const seconds = (performance.now() - started) / 1000;

  const inputs = provider.requests.flatMap((request) => request.inputs);
  return {
    workers,
    seconds,
    callsByWorker: Object.values(countBy(provider.requests, ({ headers }) => headers.host)),
    embeddedTwice: inputs.length - new Set(inputs).size,
  };
}

/** Drains the same backlog with one worker and with four, on private servers. `queue` is `redis` or `postgres`. */
export async function measureScaling({ cli, queue = 'redis', ...given } = {}) {
  await using stack = new AsyncDisposableStack();
  const own = (part) => stack.adopt(part, () => part.close());
  const workload = { ...WORKLOAD, ...given };
  const setting = {
    ...workload,
    cli: cli ?? (await bundleCli('scale')),
    postgresUrl: own(await startPostgres()).url,
    redisUrl: queue === 'redis' ? own(await startRedis()).url : undefined,
  };
  const one = await drain({ ...setting, workers: 1 });
  const four = await drain({ ...setting, workers: 4 });
  return { ...workload, queue, one, four, speedup: one.seconds / four.seconds };
}

if (import.meta.main) console.log(await measureScaling({ queue: process.argv[2] }));
