import { UserError } from '@reembed/core';
import { installationId } from '@reembed/db';
import { SEEN_CLIENT_OPTIONS, type SeenEvents, seenInMemory, seenInRedis } from '@reembed/ingest';
import {
  embeddedBackend,
  JobQueue,
  postgresBackend,
  type RedisClient,
  reachRedis,
  redisBackend,
  waitForRedis,
} from '@reembed/queue';
import type { Job } from '@reembed/sync';
import type { Runtime } from './runtime.ts';

/** The parts that Redis provides where there is one. */
export interface Transport {
  /** Pending for as long as Redis has never been reached, since webhooks are accepted without it. */
  queue: Promise<JobQueue<Job>>;
  seen: SeenEvents;
  close(): Promise<void>;
}

export async function openTransport({ embedded, environment, db, log }: Runtime): Promise<Transport> {
  const { REDIS_URL, DATABASE_URL = '', QUEUE_DATABASE_URL = DATABASE_URL } = environment;
  if (embedded || !REDIS_URL) {
    const queue = new JobQueue<Job>(
      await (embedded ? embeddedBackend(embedded) : postgresBackend(QUEUE_DATABASE_URL)),
      log,
    );
    return { queue: Promise.resolve(queue), seen: seenInMemory(), close: () => queue.close() };
  }

  const installation = await installationId(db);
  const closed = new AbortController();
  const reached = await reachRedis(REDIS_URL).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
  });
  const { promise, resolve } = Promise.withResolvers<JobQueue<Job>>();
  let opened: { queue: JobQueue<Job>; cache: RedisClient } | undefined;
  (reached ? Promise.resolve(reached) : waitForRedis(REDIS_URL, log, closed.signal)).then(
    (connect) => {
      opened = { queue: new JobQueue(redisBackend(connect, installation), log), cache: connect(SEEN_CLIENT_OPTIONS) };
      resolve(opened.queue);
    },
    () => {},
  );

  return {
    queue: promise,
    seen: seenInRedis(() => opened?.cache, installation),
    async close() {
      closed.abort();
      opened?.cache.disconnect();
      await opened?.queue.close();
    },
  };
}
