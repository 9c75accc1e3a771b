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
  enableAutoPipelining: true,
  maxRetriesPerRequest: 0,
  commandTimeout: 250,
};

/** A cluster's client retries past its own timeout. One error for all, since a stack trace costs more than a look-up. */
const PATIENCE = { milliseconds: SEEN_CLIENT_OPTIONS.commandTimeout, message: new Error('Redis is slow') };

/** `client` gives nothing until Redis has been reached. */
export function seenInRedis(client: () => Redis | Cluster | undefined, installation: string): SeenEvents {
  const prefix = `reembed-${installation}:seen:`;
  let distrustedUntil = 0;
  const trusted = () => (performance.now() < distrustedUntil ? undefined : client());
  const distrust = () => {
    distrustedUntil = performance.now() + 1000;
  };

  return {
    async among(keys) {
      const redis = trusted();
      // A command for each key, since a cluster refuses one that spans slots.
      const found =
        redis && (await pTimeout(Promise.all(keys.map((key) => redis.exists(prefix + key))), PATIENCE).catch(distrust));
      return new Set(keys.filter((_, at) => found?.[at]));
    },
    remember(keys, ttl) {
      for (const key of keys)
        trusted()
          ?.set(prefix + key, 1, 'PX', Math.ceil(ttl))
          .catch(distrust);
    },
  };
}
