import getPort from 'get-port';
import { Redis } from 'ioredis';
import pRetry from 'p-retry';
import { startProxy } from './proxy.ts';
import { startRedis } from './servers.ts';

const SLOTS = 16_384;
const SHARDS = 3;

/** Sends one command to the Redis on this loopback port. */
export async function redisCommand(port: number, name: string, ...args: (string | number)[]) {
  const client = new Redis(port, '127.0.0.1', { protocol: 2, retryStrategy: null }).on('error', () => {});
  try {
    return await client.call(name, ...args);
  } finally {
    client.disconnect();
  }
}

const eventually = (work) => pRetry(work, { retries: 600, minTimeout: 100, factor: 1 });

async function waitForAnswer(port: number, command: [string, string], expected: string) {
  await eventually(async () => {
    const answer = await redisCommand(port, ...command);
    if (!answer.includes(expected)) throw new Error(`Redis on port ${port} does not say ${expected}`);
  });
}

/** Clients are sent to a node's proxy, so that their connections can fail while the cluster's own bus holds. */
async function startNode() {
  const bus = await getPort();
  const server = await startRedis({
    'cluster-enabled': 'yes',
    'cluster-port': bus,
    'cluster-node-timeout': 2000,
    'cluster-replica-validity-factor': 0,
    'repl-diskless-sync-delay': 0,
  });
  const proxy = await startProxy(server.port);
  const announce = () =>
    redisCommand(server.port, 'config', 'set', 'cluster-announce-port', proxy.port, 'cluster-announce-bus-port', bus);
  await announce();
  return { ...server, bus, proxy, start: () => server.start().then(announce) };
}

/** A Redis Cluster of three masters, each with a replica. `url` names one node. */
export async function startCluster() {
  const nodes = await Promise.all(Array.from({ length: 2 * SHARDS }, startNode));
  const [masters, replicas] = [nodes.slice(0, SHARDS), nodes.slice(SHARDS)];
  const firstSlot = (shard: number) => Math.floor((shard * SLOTS) / SHARDS);
  for (const [shard, { port }] of masters.entries()) {
    await redisCommand(port, 'cluster', 'addslotsrange', firstSlot(shard), firstSlot(shard + 1) - 1);
    await redisCommand(port, 'cluster', 'set-config-epoch', shard + 1);
  }
  for (const [at, { port }] of nodes.entries()) {
    for (const other of nodes.slice(at + 1))
      await redisCommand(port, 'cluster', 'meet', '127.0.0.1', other.port, other.bus);
  }
  for (const [shard, { port }] of replicas.entries()) {
    const id = await redisCommand(masters[shard].port, 'cluster', 'myid');
    await eventually(() => redisCommand(port, 'cluster', 'replicate', id));
  }

  const isMaster = async ({ port }) => (await redisCommand(port, 'role'))[0] === 'master';
  async function settled() {
    for (const node of nodes) {
      await waitForAnswer(node.port, ['cluster', 'info'], 'cluster_state:ok');
      if (!(await isMaster(node))) await waitForAnswer(node.port, ['info', 'replication'], 'master_link_status:up');
    }
  }
  await settled();

  return {
    nodes,
    url: `redis://127.0.0.1:${nodes[0].proxy.port}`,
    /** Kills the master that holds the queue, waits until its replica is elected, and returns the dead node. */
    async failOver() {
      await settled();
      // The duplicate cache has a hash tag of its own, and may sit on another shard.
      const queueKeys = '{reembed-*}:reembed-*';
      const shard = await eventually(async () => {
        for (const [at, node] of nodes.entries()) {
          if ((await isMaster(node)) && (await redisCommand(node.port, 'keys', queueKeys)).length) return at;
        }
        throw new Error('no master holds the queue');
      });
      await nodes[shard].stop();
      await waitForAnswer(nodes[(shard + SHARDS) % nodes.length].port, ['info', 'replication'], 'role:master');
      return nodes[shard];
    },
    async close() {
      await Promise.all(nodes.flatMap((node) => [node.close(), node.proxy.close()]));
    },
  };
}
