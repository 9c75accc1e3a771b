import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { startLoop } from '@reembed/core';
import { announceWorker, declineClaim, HEARTBEAT_EVERY, policiesOf, withdrawWorker } from '@reembed/ledger';
import { type JobQueue, LANES } from '@reembed/queue';
import { type Job, type Pipeline, runJob } from '@reembed/sync';
import pTimeout from 'p-timeout';
import { startEvictor } from './evictor.ts';
import { startReaper } from './reaper.ts';
import { Slots } from './slots.ts';
import { startUpkeep } from './upkeep.ts';

export interface RunningWorker {
  /** Lets jobs finish for `grace` milliseconds, then has them hand their documents back. */
  stop(grace: number): Promise<void>;
}

/** Evicts due documents, runs jobs and does the upkeep. Any number can run at once, with no leader. */
export function startWorker(pipeline: Pipeline, queue: JobQueue<Job>): RunningWorker {
  const { control, log } = pipeline;
  const id = randomUUID();
  const stopping = new AbortController();
  const slots = new Slots(pipeline.config);
  const evictor = startEvictor(pipeline, queue, slots);
  const heartbeat = startLoop({ name: 'the heartbeat', log, every: HEARTBEAT_EVERY }, () =>
    announceWorker(control, id, `${hostname()}:${process.pid}`),
  );
  const upkeep = [...startUpkeep(pipeline), ...(pipeline.embedded ? [] : [startReaper(pipeline)])];
  const known = policiesOf(pipeline.config);

  for (const lane of LANES) {
    queue.consume(lane, slots.size[lane], (job) => {
      // In a rolling deploy, the job may come from a worker whose config has more than ours.
      if (!known.has(job.collection)) return declineClaim(control, job);
      const onWait = (wait: Promise<unknown>) => slots.waitForModel(lane, wait);
      const model = lane === 'free' ? undefined : { purpose: lane, onWait };
      return slots.occupy(lane, runJob(pipeline, job, { model, stopping: stopping.signal })).finally(evictor.wake);
    });
  }

  return {
    async stop(grace) {
      const loopsStopped = Promise.all([evictor, heartbeat, ...upkeep].map((loop) => loop.stop()));
      // The queue may be away, so only the jobs themselves are waited for.
      queue.stopConsuming().catch((err: unknown) => log.warn({ err }, 'the queue did not close'));
      await pTimeout(Promise.all([loopsStopped, slots.idle()]), { milliseconds: Math.max(grace, 1), message: false });
      stopping.abort();
      await slots.idle();
      await withdrawWorker(control, id);
    },
  };
}
