import { randomUUID } from 'node:crypto';
import { type Loop, startLoop } from '@reembed/core';
import { type Backlog, evict, foldUnlessLocked, policiesOf, surveyBacklogs } from '@reembed/ledger';
import type { JobQueue, Lane } from '@reembed/queue';
import type { Job, Pipeline } from '@reembed/sync';
import { type Index, listIndexes } from '@reembed/vectors';
import { clamp } from 'es-toolkit';
import type { Slots } from './slots.ts';

const DOCUMENTS_PER_JOB = 128;
/** After a job that was not full, the documents that fall due in this many milliseconds share the next. */
const GATHER = 50;
/** Documents that are this late, behind calls to the model, are checked for what needs no model. */
const OVERDUE = 1000;
/** While one of two models is paused, the documents that wait for a model are tried this often. */
const RETRY_WAITING = 1000;
const INDEXES_KEPT_FOR = 1000;

/**
 * Folds the inbox into the ledger, and turns due documents into jobs. It evicts only what this worker could start at
 * once, so a backlog waits in the ledger, where edits go on merging.
 */
export function startEvictor(pipeline: Pipeline, queue: JobQueue<Job>, slots: Slots): Loop {
  const { control, embedder, log } = pipeline;
  const policies = policiesOf(pipeline.config);
  // Often enough that an event is folded before it is due.
  const every = clamp(Math.min(...policies.values().map(({ quiet }) => quiet)) / 2, 20, 250);
  const served = new Map<string, { at: number; full: boolean }>();
  const turns = new Map<string, number>();
  const keyOf = ({ collection, bulk }: Backlog) => `${bulk} ${collection}`;
  let indexes = { all: [] as Index[], at: -Infinity };

  /** The models of a collection's indexes, and whether this backlog is held up by a pause of each. */
  async function modelsOf({ collection, bulk }: Backlog) {
    if (performance.now() - indexes.at > INDEXES_KEPT_FOR)
      indexes = { all: await listIndexes(control), at: performance.now() };
    const models = [];
    for (const { collection: owner, state, embedding } of indexes.all) {
      if (owner !== collection || state === 'retired' || !embedding) continue;
      const isPaused = Boolean(await embedder.pauseOf(embedding, bulk || state !== 'live' ? 'bulk' : 'live'));
      models.push({ maxInputs: embedding.maxInputs, isPaused, holdsUp: isPaused && (bulk || state === 'live') });
    }
    return models;
  }

  /** Returns the milliseconds until this backlog is worth another look. */
  async function serve(backlog: Backlog): Promise<number> {
    const { collection, bulk, nextCheck, needsModel } = backlog;
    if (nextCheck > 0 && !needsModel) return nextCheck;
    const last = served.get(keyOf(backlog));
    const sinceLast = last ? performance.now() - last.at : Infinity;
    if (!last?.full && sinceLast < GATHER) return GATHER - sinceLast;

    const models = await modelsOf(backlog);
    const heldUp = models.some(({ holdsUp }) => holdsUp);
    const paused = heldUp && models.every(({ isPaused }) => isPaused);
    let lane: Lane = bulk ? 'bulk' : 'live';
    if (paused || (!bulk && slots.heldUpByModel(lane) && nextCheck < -OVERDUE)) lane = 'free';
    if (nextCheck > 0 && (lane === 'free' || (heldUp && sinceLast < RETRY_WAITING))) return nextCheck;
    if (slots.vacant(lane) <= 0) return every;
    if ((await queue.waiting(lane)) >= slots.vacant(lane)) return GATHER;

    const job = randomUUID();
    // A reindex goes on while the old model is paused. Rows that may wait for that one come last, lest they fill each job.
    const withModel = lane !== 'free' && !(heldUp && nextCheck <= 0);
    const limit = Math.min(DOCUMENTS_PER_JOB, ...(lane === 'free' ? [] : models.map(({ maxInputs }) => maxInputs)));
    const ids = await evict(control, { collection, bulk, job, limit, withModel });
    // The ledger only moved some rows on to their real due time, which may be at once.
    if (ids.length === 0) return 5;
    served.set(keyOf(backlog), { at: performance.now(), full: ids.length === limit });
    // A job that may not call the model uses up no turn.
    if (lane !== 'free') turns.set(keyOf(backlog), performance.now());
    await queue.add(lane, collection, { collection, ids, job });
    return ids.length === limit ? 0 : GATHER;
  }

  return startLoop({ name: 'eviction', log, every }, async (stopped) => {
    const moreToFold = await foldUnlessLocked(control, policies);
    const backlogs = await surveyBacklogs(control, [...policies.keys()]);
    // Collections take turns, so that a flooded one cannot starve the others.
    const lastTurn = (backlog: Backlog) => turns.get(keyOf(backlog)) ?? 0;
    let wait = moreToFold ? 0 : every;
    for (const backlog of backlogs.sort((a, b) => lastTurn(a) - lastTurn(b))) {
      if (!stopped.aborted) wait = Math.min(wait, await serve(backlog));
    }
    return Math.ceil(wait);
  });
}
