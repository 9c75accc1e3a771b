import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { redisCommand } from '../harness/cluster.ts';
import { faults as refusals } from '../harness/provider.ts';
import { beforeCommit } from '../harness/proxy.ts';
import { SOURCE_LAG } from './schema.ts';
import { persist } from './world.ts';

/** Ends when no job that is in the ledger now still is, so that only the survivors' takeover can end it early. */
async function takeover({ world: { sql }, editors, random }) {
  const held = await persist(() => sql`select document_id::int as id, job from reembed.ledger where job is not null`);
  // Newer revisions, for the stopped worker's writes to be stale against.
  if (held.length) await editors.edit([...new Set(held.map(({ id }) => id))].slice(0, 1000), random);
  const jobs = held.map(({ job }) => job);
  const giveUpAt = Date.now() + 50_000;
  while (Date.now() < giveUpAt) {
    await sleep(500);
    const left = await persist(() => sql`select from reembed.ledger where job = any(${jobs}::uuid[]) limit 1`);
    if (left.length === 0) return sleep(1500);
  }
}

async function frozen(member, meanwhile: () => Promise<unknown>) {
  member.process.kill('SIGSTOP');
  await meanwhile();
  member.process.kill('SIGCONT');
}

/** Runs `fault` once the member's next fitting statement has stalled, and delivers the statement afterwards. */
async function onceStalled({ links }, trap, fault: (deliver: () => void) => Promise<unknown>) {
  const deliver = await pTimeout(links.postgres.stall(trap), { milliseconds: 20_000, message: false });
  links.postgres.heal();
  if (!deliver) return 'missed';
  await fault(deliver);
}

/** A fenced write names what it has `counted`. One with no new chunks needs no paid vector, so only the fence can stop it. */
const FENCED = '"counted"';
const beforeLateWrite = (bytes: Buffer) =>
  bytes.includes(FENCED) && bytes.includes('"hashes"') && !bytes.includes('"content"') ? 0 : undefined;

const pause = ({ random }) => sleep(random.between(1000, 4000));

const restart = (signal: NodeJS.Signals) => async (context) => {
  await context.target.stop(signal);
  await pause(context);
  // As a supervisor would: a start fails while Postgres is away.
  await persist(context.target.start);
};

const network = (fault: 'cut' | 'blackHole', linksOf) => async (context) => {
  const links = linksOf(context.target);
  for (const link of links) link[fault]();
  await pause(context);
  for (const link of links) link.heal();
};

const modelFault = (change) => async (context) => {
  const { latency, fault } = context.target;
  Object.assign(context.target, change);
  await pause(context);
  Object.assign(context.target, { latency, fault });
};

/** The first api and the first worker are never killed, so that a process which a fault has wedged is found out. */
const TARGETS = {
  api: (world) => world.apis,
  worker: (world) => world.workers,
  'spare api': (world) => world.apis.slice(1),
  'spare worker': (world) => world.workers.slice(1),
  database: (world) => [world.database],
  redis: (world) => (world.redis ? [world.redis] : []),
  cluster: (world) => (world.redis?.failOver ? [world.redis] : []),
  model: (world) => [world.model],
  source: () => ['source'],
  index: () => ['index'],
};

const toPostgres = ({ links }) => [links.postgres];
const toRedis = ({ nodes }) => nodes.map(({ proxy }) => proxy);

/** Each fault: its name, what it strikes, and how. It has healed when it returns. Those that last longest are first. */
const FAULTS = [
  [
    'freeze a worker in mid-transaction',
    'worker',
    (context) =>
      onceStalled(context.target, beforeCommit(FENCED), (deliver) =>
        frozen(context.target, () => takeover(context).then(deliver)),
      ),
  ],
  [
    'deliver a write after its lease',
    'spare worker',
    (context) =>
      onceStalled(context.target, beforeLateWrite, (deliver) =>
        frozen(context.target, () => takeover(context).then(deliver)),
      ),
  ],
  [
    'kill a worker in mid-transaction',
    'spare worker',
    // The statement is never delivered and Postgres never hears of the death, as when a host loses power.
    (context) => onceStalled(context.target, beforeCommit(FENCED), () => restart('SIGKILL')(context)),
  ],
  ['freeze a worker', 'worker', (context) => frozen(context.target, () => takeover(context))],
  ['kill a worker', 'spare worker', restart('SIGKILL')],
  ['stop a worker', 'spare worker', restart('SIGTERM')],
  ['kill an api', 'spare api', restart('SIGKILL')],
  ['freeze an api', 'api', (context) => frozen(context.target, () => pause(context))],
  [
    'freeze an api in mid-transaction',
    'api',
    (context) =>
      onceStalled(context.target, beforeCommit('articles'), (deliver) =>
        frozen(context.target, () => pause(context).then(deliver)),
      ),
  ],
  ['cut an api from Postgres', 'api', network('cut', toPostgres)],
  ['cut a worker from Postgres', 'worker', network('cut', toPostgres)],
  ['cut a worker from the model', 'worker', network('cut', ({ links }) => [links.model])],
  ['cut Redis off', 'redis', network('cut', toRedis)],
  ["black-hole an api's link to Postgres", 'api', network('blackHole', toPostgres)],
  ["black-hole a worker's link to Postgres", 'worker', network('blackHole', toPostgres)],
  ['black-hole Redis', 'redis', network('blackHole', toRedis)],
  // A replica refuses, and follows its master.
  ['wipe Redis', 'redis', ({ target }) => Promise.any(target.nodes.map(({ port }) => redisCommand(port, 'flushall')))],
  [
    'restart Redis',
    'redis',
    async (context) => {
      await Promise.all(context.target.nodes.map((node) => node.stop()));
      await pause(context);
      await Promise.all(context.target.nodes.map((node) => node.start()));
    },
  ],
  [
    'fail over a Redis Cluster node',
    'cluster',
    async (context) => {
      const dead = await context.target.failOver();
      await pause(context);
      await dead.start();
    },
  ],
  [
    'crash Postgres',
    'database',
    async (context) => {
      await context.target.stop();
      await pause(context);
      await context.target.start();
    },
  ],
  [
    'lag the source',
    'source',
    async (context) => {
      context.editors.lag = SOURCE_LAG;
      await pause(context);
      context.editors.lag = 0;
    },
  ],
  [
    'fail index writes',
    'index',
    async (context) => {
      await persist(() => context.world.sql`insert into broken default values`);
      await pause(context);
      await persist(() => context.world.sql`delete from broken`);
    },
  ],
  ['slow the model', 'model', modelFault({ latency: 2000 })],
  ['silence the model', 'model', modelFault({ fault: 'silent' })],
  ['rate-limit the model', 'model', modelFault({ fault: refusals.rateLimit(1) })],
  ['make the model answer short', 'model', modelFault({ fault: 'short' })],
  ['make the model shuffle its answers', 'model', modelFault({ fault: 'shuffled' })],
  ['make the model answer NaN', 'model', modelFault({ fault: 'nan' })],
];

/** The faults that this world has a target for. */
export function faultsFor(world) {
  const all = FAULTS.map(([name, on, strike]) => ({ name, targets: TARGETS[on](world), strike }));
  return all.filter(({ targets }) => targets.length);
}
