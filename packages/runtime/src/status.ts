import { type Pause, readPauses } from '@reembed/embedder';
import { type Depth, liveWorkers, readDepths, type WorkerInfo } from '@reembed/ledger';
import { type Life, readChangeBacklogs, readLives, UNKNOWN_LIFE } from '@reembed/lifecycle';
import { readTotals, type Stats, toStats } from '@reembed/savings';
import { differences, listIndexes } from '@reembed/vectors';
import type { Runtime } from './runtime.ts';

export interface CollectionStatus extends Depth, Life {
  /** Of the live index; null before the first start, or with `embedding: false`. */
  model: string | null;
  /** Settings in the config that the live index does not have. */
  changed: string[];
  /** Whether edits also flow to an index that is not yet live. */
  building: boolean;
  /** Changes that `onChange` has not yet taken; null where there is no such function. */
  onChange: { waiting: number; error: string | null } | null;
}

export interface Status {
  stats: Stats;
  collections: CollectionStatus[];
  workers: WorkerInfo[];
  pauses: (Pause & { model: string })[];
}

const EMPTY = { inbox: 0, waiting: 0, active: 0, retrying: 0, bulk: 0, settling: 0, parked: 0, error: null };

/** The whole fleet's state, from Postgres. */
export async function readStatus({ db, collections }: Runtime): Promise<Status> {
  const [totals, depths, workers, pauses, indexes, lives, backlogs] = await Promise.all([
    readTotals(db),
    readDepths(db),
    liveWorkers(db),
    readPauses(db),
    listIndexes(db),
    readLives(db),
    readChangeBacklogs(db),
  ]);
  return {
    stats: toStats(totals),
    workers,
    pauses,
    collections: [...collections].map(([collection, config]) => {
      const live = indexes.find((index) => index.collection === collection && index.state === 'live');
      const { waiting = 0, error = null } = backlogs.find((backlog) => backlog.collection === collection) ?? {};
      return {
        collection,
        ...(depths.find((depth) => depth.collection === collection) ?? EMPTY),
        model: live?.embedding ? live.embedding.model : null,
        changed: live ? differences(live, config) : [],
        building: indexes.some((index) => index.collection === collection && index.state === 'building'),
        ...(lives.get(collection) ?? UNKNOWN_LIFE),
        onChange: config.onChange ? { waiting, error } : null,
      };
    }),
  };
}
