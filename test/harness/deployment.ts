import { basename } from 'node:path';
import { once } from 'es-toolkit';
import { expect, onTestFinished } from 'vitest';
import { openDatabase, services } from './database.ts';
import { ADMIN_TOKEN, ARTICLES_TABLE, articlesConfig, DIMENSIONS, SECRET } from './fixtures.ts';
import { bundleCli, makeProject, startCli } from './processes.ts';
import { API_KEY, startProvider } from './provider.ts';
import { bindText } from './queries.ts';

const bundle = once(() => bundleCli(`tests/${basename(expect.getState().testPath)}`));

/** Closes a server after the test. */
export async function closing(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** Sends a webhook to a process. A string or bytes go as they are. */
export async function post({ url }, body, hook = 'cms') {
  const response = await fetch(`${url}/hooks/${hook}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${SECRET}` },
    body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** As `startSystem`, for real processes: a fresh database, a provider and a project, with nothing started yet. */
export async function deploy({ setup = ARTICLES_TABLE, config = articlesConfig(), env = {}, latency = 0 } = {}) {
  const { db, url, exec } = await openDatabase({ migrated: false });
  await exec(setup);
  const provider = await closing(startProvider({ dimensions: DIMENSIONS, latency }));
  const variables = {
    DATABASE_URL: url,
    REDIS_URL: services.redisUrl,
    OPENAI_API_KEY: API_KEY,
    OPENAI_BASE_URL: provider.url,
    REEMBED_ADMIN_TOKEN: ADMIN_TOKEN,
    ...env,
  };
  const project = await closing(makeProject({ cli: await bundle(), config, env: variables }));
  const query = async (text, values = []) => [...(await db.query(bindText(text, values)))];
  const count = async (from: string) => (await query(`select count(*) from ${from}`))[0].count;

  return {
    db,
    url,
    exec,
    provider,
    project,
    query,
    count,
    start: (command = 'start', options = {}) => startCli(project, [command], options),
    /** Writes short articles with these ids, and sends their webhooks to `api`. */
    async save(api, ids: number[], title = 'Article') {
      await query(
        `insert into articles (id, title) select id, $2::text || ' ' || id from unnest($1::int[]) as id
         on conflict (id) do update set title = excluded.title`,
        [ids, title],
      );
      for (let at = 0; at < ids.length; at += 1000) {
        const events = ids.slice(at, at + 1000).map((id) => ({ id }));
        expect((await post(api, events)).status).toBe(202);
      }
    },
    /** Waits until the index holds each article's title and nothing else. */
    async inStep() {
      const differing = `articles a full join reembed.articles_chunks c on c.document_id = a.id::text
        where a.title is distinct from c.content`;
      await expect.poll(() => count(differing), { timeout: 60_000, interval: 100 }).toBe(0);
    },
  };
}
