import { readOldestWaiting } from '@reembed/ledger';
import { LANES } from '@reembed/queue';
import { type Runtime, readStatus } from '@reembed/runtime';
import type { Transport } from '@reembed/runtime/transport';
import pTimeout from 'p-timeout';
import type { QueueDepth, Status } from './contract/status.ts';
import { rationed } from './rationed.ts';

export type ReadFleet = () => Promise<Status>;

/** The fleet's state, which takes two passes over the ledger. */
export function createFleetReader(runtime: Runtime): ReadFleet {
  return rationed(async () => {
    const readAt = new Date();
    const [status, oldest] = await Promise.all([readStatus(runtime), readOldestWaiting(runtime.db)]);
    const collections = status.collections.map((row) => {
      const found = oldest.find(({ collection }) => collection === row.collection);
      return { ...row, oldestWaiting: found ? { id: found.id, since: found.since } : null };
    });
    return { ...status, collections, readAt };
  });
}

/** Jobs that wait in each lane; null when the queue does not answer. */
export function readQueueDepth({ queue }: Transport): Promise<QueueDepth | null> {
  const counted = queue.then((jobs) => Promise.all(LANES.map(async (lane) => [lane, await jobs.waiting(lane)])));
  return pTimeout(counted, { milliseconds: 2000 }).then(Object.fromEntries, () => null);
}
