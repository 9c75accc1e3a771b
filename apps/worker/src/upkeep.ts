import { type Loop, startLoop } from '@reembed/core';
import { startDriving, startOnChange, startSweeping, startVacuuming } from '@reembed/lifecycle';
import { pruneBursts, pruneHistory, rollUp } from '@reembed/savings';
import type { Pipeline } from '@reembed/sync';
import { dropUnclaimedVectors, listIndexes } from '@reembed/vectors';

/** All that a worker does beside jobs. Every worker starts these, and leases keep them out of each other's way. */
export function startUpkeep(pipeline: Pipeline): Loop[] {
  const { db, collections, log } = pipeline;
  return [
    ...startOnChange(pipeline),
    startDriving(pipeline),
    ...startSweeping(pipeline),
    ...startVacuuming(pipeline),
    startLoop({ name: 'rolling up counts', log, every: 2000 }, async () => ((await rollUp(db)) ? 0 : undefined)),
    startLoop({ name: 'pruning', log, every: 60_000 }, async () => {
      await pruneHistory(db);
      for (const collection of collections.keys()) await pruneBursts(db, collection);
      for (const index of await listIndexes(db)) await dropUnclaimedVectors(db, index);
    }),
  ];
}
