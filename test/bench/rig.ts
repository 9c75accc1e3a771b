import { setTimeout as sleep } from 'node:timers/promises';
import { execaNode } from 'execa';
import postgres from 'postgres';
import { ADMIN_TOKEN, ARTICLES_TABLE, articlesConfig, SECRET } from '../harness/fixtures.ts';
import { createDatabase } from '../harness/postgres.ts';
import { bundleCli, makeProject, runCli, startCli } from '../harness/processes.ts';
import { startPostgres, startRedis } from '../harness/servers.ts';
import { MODEL, startInstantModel, WIDTH } from './model.ts';

/** Commits are durable, as by default. Both sides of every comparison run on this one server. */
export const POSTGRES_SETTINGS = { shared_buffers: '2GB', max_wal_size: '4GB' };

export const benchConfig = ({ source = {}, embedding = {}, ...rest } = {}) =>
  articlesConfig({
    source: { text: ['body'], ...source },
    embedding: { model: MODEL, dimensions: WIDTH, ...embedding },
    ...rest,
  });

/** The servers, the model and the bundled command that one run shares. */
export async function openRig() {
  const [server, redis, model, cli] = await Promise.all([
    startPostgres(POSTGRES_SETTINGS),
    startRedis(),
    startInstantModel(),
    bundleCli(`bench-${process.pid}`),
  ]);

  /** A fresh database with the `articles` table, and the variables that lead to it. */
  async function database() {
    const url = await createDatabase(server.url);
    const sql = postgres(url, { onnotice: () => {} });
    await sql.unsafe(`create extension vector; ${ARTICLES_TABLE}`).simple();
    const env = {
      DATABASE_URL: url,
      REDIS_URL: redis.url,
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: 'none',
      REEMBED_ADMIN_TOKEN: ADMIN_TOKEN,
    };
    async function close() {
      await sql.end();
      const admin = postgres(server.url);
      await admin.unsafe(`drop database ${new URL(url).pathname.slice(1)} with (force)`).finally(admin.end);
    }
    return { sql, env, [Symbol.asyncDispose]: close };
  }

  /** Reembed as users run it, from the bundle. */
  function reembed({ env, sql }, config) {
    const project = makeProject({ config, env, cli });
    return {
      ...project,
      start: (role: string) => startCli(project, [role]),
      async run(...args: string[]) {
        const result = await runCli(project, args);
        if (result.exitCode !== 0)
          throw new Error(`reembed ${args.join(' ')} failed:\n${result.stdout}\n${result.stderr}`);
        return result;
      },
      idle: () =>
        until(
          async () =>
            (await sql`select 1 from reembed.ledger union all select 1 from reembed.inbox limit 1`).length === 0,
        ),
    };
  }

  return {
    server,
    redis,
    model,
    cli,
    database,
    reembed,
    [Symbol.asyncDispose]: () => Promise.all([server, redis, model].map((part) => part.close())),
  };
}

/** Runs a script from `peers/` in a process of its own, and waits for its first message. */
export async function startPeer(script: string, args: string[], env: Record<string, string>) {
  const child = execaNode(new URL(`peers/${script}`, import.meta.url), args, {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
    reject: false,
  });
  const ready = await child.getOneMessage();
  async function ask(message) {
    const answer = child.getOneMessage();
    await child.sendMessage(message);
    return answer;
  }
  async function stop() {
    child.kill('SIGKILL');
    await child;
  }
  return { ready, ask, [Symbol.asyncDispose]: stop };
}

export async function until(condition: () => Promise<unknown>, every = 10): Promise<void> {
  while (!(await condition())) await sleep(every);
}

export async function notify(url: string, ids: (number | string)[]): Promise<void> {
  const response = await fetch(`${url}/hooks/cms`, {
    method: 'POST',
    headers: { authorization: `Bearer ${SECRET}`, 'content-type': 'application/json' },
    body: JSON.stringify(ids.map((id) => ({ id }))),
  });
  const answer = await response.text();
  if (response.status !== 202) throw new Error(`the webhook got ${response.status}: ${answer}`);
}
