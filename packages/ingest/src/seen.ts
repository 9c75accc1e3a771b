import DataLoader from 'dataloader';
import type { Cluster, Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';

/** Remembers committed events for a while. When unsure it says "not seen", since a reread is free. */
export interface SeenEvents {
  among(keys: string[]): Promise<Set<string>>;
  remember(keys: string[], ttl: number): void;
}

export function seenInMemory(max = 100_000): SeenEvents {
  const cache = new LRUCache<string, true>({ max });
  return {
    among: async (keys) => new Set(keys.filter((key) => cache.has(key))),
    remember(keys, ttl) {
      for (const key of keys) cache.set(key, true, { ttl: Math.ceil(ttl) });
    },
  };
}

/** For the client of `seenInRedis`: a webhook never waits long for Redis, nor at all while it is away. */
export const SEEN_CLIENT_OPTIONS = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 250,
};

/** A cluster's client retries past its own timeout. One error for all, since a stack trace costs more than a look-up. */
const PATIENCE = { milliseconds: SEEN_CLIENT_OPTIONS.commandTimeout, message: new Error('Redis is slow') };

/** Requests that are handled together share a command, since each one costs more than its keys do. */
const BATCHES = { cache: false, maxBatchSize: 1000 };
const SET_EACH = `for at, key in ipairs(KEYS) do redis.call('set', key, 1, 'px', ARGV[at]) end`;

/** `client` gives nothing until Redis has been reached. */
export function seenInRedis(client: () => Redis | Cluster | undefined, installation: string): SeenEvents {
  // The hash tag lets one command name many keys in a cluster.
  const named = (key: string) => `{reembed-${installation}-seen}:${key}`;
  let distrustedUntil = 0;
  const trusted = () => (performance.now() < distrustedUntil ? undefined : client());
  const distrust = () => {
    distrustedUntil = performance.now() + 1000;
  };

  const lookups = new DataLoader<string, boolean>(
    async (keys) => {
      const redis = trusted();
      const found = redis && (await pTimeout(redis.mget(keys.map(named)), PATIENCE).catch(distrust));
      return keys.map((_, at) => Boolean(found?.[at]));
    },
    { ...BATCHES, batchScheduleFn: setImmediate },
  );
  const records = new DataLoader<{ key: string; ttl: number }, unknown>(async (entries) => {
    const [keys, ttls] = [entries.map(({ key }) => named(key)), entries.map(({ ttl }) => Math.ceil(ttl))];
    await trusted()
      ?.eval(SET_EACH, keys.length, ...keys, ...ttls)
      .catch(distrust);
    return entries;
  }, BATCHES);

  return {
    async among(keys) {
      const found = await Promise.all(keys.map((key) => lookups.load(key)));
      return new Set(keys.filter((_, at) => found[at]));
    },
    remember(keys, ttl) {
      for (const key of keys) void records.load({ key, ttl });
    },
  };
}
