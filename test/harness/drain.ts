import { setTimeout as sleep } from 'node:timers/promises';
import { countBy } from 'es-toolkit';
import postgres from 'postgres';
import { ARTICLES_TABLE, articlesConfig, DIMENSIONS, SECRET } from './fixtures.ts';
import { createDatabase, runScript } from './postgres.ts';
import { makeProject, startCli } from './processes.ts';
import { API_KEY, startProvider } from './provider.ts';
import { startProxy } from './proxy.ts';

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
