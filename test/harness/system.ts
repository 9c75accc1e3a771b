import { startService } from '@reembed/cli';
import { createLogger, parseConfig, parseEnvironment } from '@reembed/core';
import { sql } from '@reembed/db';
import { openRuntime } from '@reembed/runtime';
import { expect, onTestFinished } from 'vitest';
import { openDatabase, services } from './database.ts';
import { ADMIN_TOKEN, ARTICLES_TABLE, articlesConfig, DIMENSIONS, SEARCH_TOKEN, SECRET } from './fixtures.ts';
import { API_KEY, startProvider } from './provider.ts';
import { bindText, readChunks } from './queries.ts';

export * from './fixtures.ts';

/**
 * The whole pipeline in this process, on a fresh database, stopped after the test.
 *
 * - `setup`: SQL to run first; by default it makes the `articles` table.
 * - `config`: as a user writes it; by default `articlesConfig()`.
 * - `env`: more variables. `REDIS_URL: ''` puts the queue on Postgres.
 * - `worker: false` starts only the api; `startProcess` adds workers or apis, with a config of their own if given.
 */
export async function startSystem({
  setup = ARTICLES_TABLE,
  config = articlesConfig(),
  env = {},
  worker = true,
  latency = 0,
} = {}) {
  const { db, url: databaseUrl, exec } = await openDatabase({ migrated: false });
  if (setup) await exec(setup);
  const provider = await startProvider({ dimensions: DIMENSIONS, latency });
  onTestFinished(() => provider.close());

  const variables = {
    DATABASE_URL: databaseUrl,
    REDIS_URL: services?.redisUrl,
    OPENAI_API_KEY: API_KEY,
    OPENAI_BASE_URL: provider.url,
    REEMBED_ADMIN_TOKEN: ADMIN_TOKEN,
    REEMBED_SEARCH_TOKEN: SEARCH_TOKEN,
    REEMBED_SHUTDOWN_TIMEOUT: '500ms',
    PORT: '0',
    ...env,
  };
  const logs = [];
  const log = createLogger('info', {
    write(line) {
      logs.push(JSON.parse(line));
      if (process.env.LOG_LEVEL) process.stderr.write(line);
    },
  });

  async function startProcess({ api = false, worker = !api, config: own = config } = {}) {
    const embedded = databaseUrl ? undefined : db;
    const runtime = openRuntime({ config: parseConfig(own), environment: parseEnvironment(variables), log, embedded });
    let service;
    let stopped;
    const stop = () => {
      stopped ??= Promise.resolve(service?.stop()).then(runtime.close);
      return stopped;
    };
    onTestFinished(stop);
    service = await startService(runtime, { api, worker });
    return { url: service.url, runtime, stop };
  }

  const main = await startProcess({ api: true, worker });
  /** `$1`, `$2` and so on stand for `values`. */
  const query = (text, values = []) => db.query(bindText(text, values));

  async function request(method, path, body, headers) {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(main.url + path, {
      method,
      headers: { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...headers },
      body: isRaw || body === undefined ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }
  const bearer = (token) => ({ authorization: `Bearer ${token}` });
  /** Sends a webhook. A string or bytes go as they are. */
  const post = (hook, body, headers = bearer(SECRET)) => request('POST', `/hooks/${hook}`, body, headers);
  /** Calls the admin API: a GET, or a POST if there is a body. */
  const api = (path, body, token = ADMIN_TOKEN) =>
    request(body === undefined ? 'GET' : 'POST', path, body, bearer(token));

  return {
    ...main,
    db,
    databaseUrl,
    variables,
    provider,
    logs,
    exec,
    query,
    request,
    post,
    api,
    startProcess,
    stats: async () => (await api('/api/stats')).body,
    /** A collection's view, in order, less the vectors. */
    chunks: (collection = 'articles') => readChunks(db, collection),
    /** Writes these columns of an article, with no webhook. */
    async write(id, columns) {
      const names = Object.keys(columns);
      await query(
        `insert into articles (id, ${names}) values ($1, ${names.map((_, at) => `$${at + 2}`)})
         on conflict (id) do update set ${names.map((name) => `${name} = excluded.${name}`)}`,
        [id, ...Object.values(columns)],
      );
    },
    /** Writes an article and sends its webhook. */
    async save(id, columns) {
      await this.write(id, columns);
      expect((await post('cms', { id })).status).toBe(202);
    },
    /** Waits until nothing is owed: every event is indexed or parked, and settled. */
    async idle(timeout = 30_000) {
      const owed = sql`select to_jsonb(ledger), now() from reembed.ledger union all select to_jsonb(inbox), now() from reembed.inbox limit 3`;
      await expect.poll(() => db.query(owed).then((rows) => [...rows]), { timeout }).toEqual([]);
    },
  };
}
