import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import postgres from 'postgres';
import { startCluster } from '../harness/cluster.ts';
import { runScript } from '../harness/postgres.ts';
import { makeProject, startCli } from '../harness/processes.ts';
import { API_KEY, startProvider } from '../harness/provider.ts';
import { startProxy } from '../harness/proxy.ts';
import { startPostgres, startRedis } from '../harness/servers.ts';
import { AUDIT, CONFIG, DIMENSIONS, SOURCE } from './schema.ts';

export const QUEUES = ['redis', 'cluster', 'postgres'] as const;

/** For what the run itself must get done, whatever is down. */
export const persist = (work) => pRetry(work, { retries: 400, minTimeout: 50, maxTimeout: 500 });

async function startQueue(queue: (typeof QUEUES)[number]) {
  if (queue === 'postgres') return undefined;
  if (queue === 'cluster') return startCluster();
  const server = await startRedis();
  const proxy = await startProxy(server.port);
  const close = () => Promise.all([server.close(), proxy.close()]);
  return { nodes: [{ ...server, proxy }], url: proxy.via(server.url), close };
}

/** The stand-in model, with a record of who paid for what. Each process reaches it by a port of its own. */
async function startModel() {
  const provider = await startProvider({ dimensions: DIMENSIONS });
  const model = { ...provider, payments: [], latency: 100, fault: undefined };
  provider.behave(async ({ inputs, headers, at }) => {
    const { fault, latency } = model;
    await sleep(latency);
    const port = Number(headers.host.split(':')[1]);
    if (!fault || fault === 'shuffled') model.payments.push({ inputs, port, from: at, to: Date.now() });
    return fault;
  });
  return model;
}

/** One api or worker, with its own links to Postgres and the model. */
async function startMember(stack: AsyncDisposableStack, { name, role, project, database, model }) {
  const links = { postgres: await startProxy(database.port), model: await startProxy(new URL(model.url).port) };
  for (const link of Object.values(links)) stack.defer(link.close);
  const env = { DATABASE_URL: links.postgres.via(database.url), OPENAI_BASE_URL: links.model.via(model.url) };
  const member = {
    name,
    role,
    links,
    process: undefined,
    /** The logs of each process that it has been. */
    lives: [],
    /** Exits that no fault asked for, and signals that it ignored. */
    crashes: [],
    async start() {
      const started = await startCli(project, [role], { env });
      member.process = started;
      member.lives.push(started.logs);
      void started.exited.then((exit) => started.isExpectedToExit || member.crashes.push(exit));
    },
    async stop(signal: NodeJS.Signals) {
      const { kill, exited } = Object.assign(member.process, { isExpectedToExit: true });
      kill(signal);
      using _overdue = setTimeout(() => {
        member.crashes.push(`it ignored ${signal}`);
        kill('SIGKILL');
      }, 30_000);
      await exited;
    },
  };
  await member.start();
  return member;
}

/** Private servers, two apis and three workers. `stack` owns them all. */
export async function startWorld(stack: AsyncDisposableStack, { queue, cli }) {
  const own = (part) => part && stack.adopt(part, () => part.close());
  // The server is what crashes, not the machine, so its writes need not reach the disk.
  const database = own(await startPostgres({ fsync: 'off' }));
  const redis = own(await startQueue(queue));
  const model = own(await startModel());
  await runScript(database.url, SOURCE);
  const sql = postgres(database.url, { max: 6, max_pipeline: 1, backoff: () => 0.1, onnotice: () => {} });
  stack.defer(() => sql.end({ timeout: 0 }));

  const project = own(makeProject({ cli, config: CONFIG, env: { REDIS_URL: redis?.url, OPENAI_API_KEY: API_KEY } }));
  const start = (role: string, count: number) =>
    Promise.all(
      Array.from({ length: count }, (_, at) =>
        startMember(stack, { name: `${role} ${at + 1}`, role, project, database, model }),
      ),
    );
  const [apis, workers] = await Promise.all([start('api', 2), start('worker', 3)]);
  await runScript(database.url, AUDIT);
  return { database, redis, model, sql, apis, workers, members: [...apis, ...workers] };
}
