import { type Logger, UserError } from '@reembed/core';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import pRetry from 'p-retry';
import type { Backend } from './job-queue.ts';

export type RedisClient = Redis | Cluster;
export type ConnectRedis = (
  options: Pick<RedisOptions, 'maxRetriesPerRequest' | 'commandTimeout' | 'enableOfflineQueue'>,
) => RedisClient;

/** A socket that owes an answer for this long is taken for dead. BullMQ's blocking reads end sooner. */
const SILENCE = 12_000;
const RECONNECT_WAIT = () => 500;
// Users of a client see its faults as failed commands.
const ignore = () => {};

/** Asks the server whether it is one node of a cluster, and gives the way to connect to it. Throws if it is away. */
export async function reachRedis(url: string): Promise<ConnectRedis> {
  const probe = new Redis(url, { lazyConnect: true, retryStrategy: null, connectTimeout: 2000, commandTimeout: 2000 });
  let cause: Error | undefined;
  probe.on('error', (error) => {
    cause ??= error;
  });
  const info = await probe
    .connect()
    .then(() => probe.info('cluster'))
    .catch((error: Error) => {
      const { message } = cause ?? error;
      throw /^(NOAUTH|WRONGPASS)/.test(message)
        ? new UserError(`Redis refuses the password in REDIS_URL: ${message}`)
        : (cause ?? error);
    })
    .finally(() => probe.disconnect());

  const { host, port, username, password, tls } = probe.options;
  return ({ enableOfflineQueue = true, ...options }) => {
    const node = { ...options, socketTimeout: SILENCE, connectTimeout: 3000 };
    if (!info.includes('cluster_enabled:1')) {
      return new Redis(url, { ...node, enableOfflineQueue, retryStrategy: RECONNECT_WAIT }).on('error', ignore);
    }
    return new Cluster([{ host, port }], {
      enableOfflineQueue,
      redisOptions: { ...node, username, password, tls },
      clusterRetryStrategy: RECONNECT_WAIT,
      slotsRefreshInterval: 5000,
      // Certificates name hosts, not addresses.
      dnsLookup: (hostname, found) => found(null, hostname),
    }).on('error', ignore);
  };
}

export function waitForRedis(url: string, log: Logger, signal: AbortSignal): Promise<ConnectRedis> {
  return pRetry(() => reachRedis(url), {
    retries: Infinity,
    minTimeout: 250,
    maxTimeout: 1000,
    signal,
    onFailedAttempt({ error, attemptNumber }) {
      if (attemptNumber % 30 === 1)
        log.warn({ err: error }, 'Redis is not reachable; events wait in Postgres until it is');
    },
  });
}

/** The hash tag keeps a queue's keys on one node of a cluster. */
export function redisBackend(connect: ConnectRedis, installation: string): Backend {
  const client = connect({ maxRetriesPerRequest: null });
  return {
    connection: client,
    prefix: `{reembed-${installation}}`,
    // BullMQ asks for the version once. If that fails, as in a failover, the queue fails for good.
    skipVersionCheck: true,
    close: () => client.disconnect(),
  };
}
