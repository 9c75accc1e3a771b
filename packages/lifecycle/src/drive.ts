import { setTimeout as sleep } from 'node:timers/promises';
import { type Loop, messageOf, plural, startLoop, storableText } from '@reembed/core';
import { queryOne, sql } from '@reembed/db';
import { collectionOf, type Pipeline } from '@reembed/sync';
import { type Index, listIndexes, liveIndex, namesOf } from '@reembed/vectors';
import { withDuty } from './duty.ts';
import { examineAll, type Scope } from './examine.ts';
import { swap } from './generations.ts';
import { dropGraphForLoad, ensureGraph, PATIENTLY } from './graph.ts';
import { doubtMending, doubtRemovals } from './guard.ts';
import { remember } from './life.ts';
import { isLockTimeout } from './locks.ts';
import { converge, mend } from './mend.ts';
import { activeRuns, enterPhase, type Run, readRun, updateRun } from './runs.ts';
import { liveScope } from './scope.ts';
import { driftIn, type Survey, takeSurvey } from './survey.ts';
import { walkEverything } from './walk.ts';

/** A command that has queued nothing for this long is taken to be dead, and a worker does the rest. */
const COMMAND_SILENCE = 5000;
const POLL = 200;

/** Puts a survey's documents in the ledger. From then on the run needs nothing but workers. */
export async function queueRun(run: Run, survey: Survey): Promise<Run | undefined> {
  const { pipeline, index, collection } = survey.scope;
  const { db } = pipeline;
  await dropGraphForLoad(pipeline, index, survey.chunks);
  for await (const findings of survey.replay()) {
    await mend(survey.scope, findings);
    if (!(await updateRun(db, run, sql`progress_at = now(), total = ${survey.total}::int8`))) return undefined;
  }
  await markBackfilled(pipeline, collection.name);
  return enterPhase(db, run, 'embedding');
}

export function markBackfilled({ db }: Pipeline, collection: string): Promise<void> {
  return remember(db, collection, sql`backfilled_at = coalesce(backfilled_at, now()), not_indexed = 0, blocked = null`);
}

/** Takes each unfinished run through its phases. One worker has a run at a time. */
export function startDriving(pipeline: Pipeline): Loop {
  const { db, log, collections } = pipeline;
  const driving = new Map<string, Promise<unknown>>();
  const loop = startLoop({ name: 'looking for runs', log, every: 500 }, async (stopped) => {
    for (const run of await activeRuns(db)) {
      const { id, collection, kind, phase, idle } = run;
      if (driving.has(id) || !collections.has(collection) || (phase === 'queueing' && idle < COMMAND_SILENCE)) continue;
      const duty = { collection, duty: kind, stopped, retryAfter: 3000 };
      const driven = withDuty(pipeline, duty, (signal) => drive(pipeline, run, signal))
        .catch((err: unknown) => stopped.aborted || log.warn({ err, collection }, `the ${kind} will be tried again`))
        .finally(() => driving.delete(id));
      driving.set(id, driven);
    }
  });
  return {
    wake: loop.wake,
    async stop() {
      await loop.stop();
      await Promise.all(driving.values());
    },
  };
}

type Step = (scope: Scope, run: Run, signal: AbortSignal) => Promise<Run | undefined>;

async function drive(pipeline: Pipeline, { id, ...key }: Run, signal: AbortSignal): Promise<void> {
  const { db } = pipeline;
  const steps: Record<Exclude<Run['phase'], 'finished'>, Step> = { queueing, embedding, graph, checking };
  let run = await readRun(db, key);
  while (run?.id === id && run.phase !== 'finished') {
    const { kind, indexId, collection } = run;
    const index = (await listIndexes(db, collection)).find((index) =>
      kind === 'reindex' ? index.id === indexId : index.state === 'live',
    );
    if (!index) return void (await enterPhase(db, run, 'finished', 'Its index has been dropped.'));
    try {
      run = await steps[run.phase]({ pipeline, collection: collectionOf(pipeline, collection), index }, run, signal);
    } catch (error) {
      const reason = isLockTimeout(error) ? 'a long query or an open transaction holds the view' : messageOf(error);
      if (run && !signal.aborted) await updateRun(db, run, sql`error = ${storableText(reason.slice(0, 500))}::text`);
      throw error;
    }
  }
}

function surveyAll(scope: Scope, signal: AbortSignal): Promise<Survey> {
  return takeSurvey(
    scope,
    () => walkEverything(scope),
    () => signal.throwIfAborted(),
  );
}

const queueing: Step = async (scope, run, signal) => {
  const survey = await surveyAll(scope, signal);
  const doubt = run.force ? undefined : run.kind === 'repair' ? doubtMending(survey) : doubtRemovals(survey);
  return doubt ? enterPhase(scope.pipeline.db, run, 'finished', doubt) : queueRun(run, survey);
};

/** A reindex may be the way off a model that no longer answers, so it does not wait for that one. */
async function isOnlyLivePaused({ pipeline: { db, embedder }, index }: Scope): Promise<boolean> {
  if (index.state === 'live') return false;
  const isPaused = async ({ embedding }: Index) => Boolean(embedding && (await embedder.pauseOf(embedding, 'bulk')));
  return (await isPaused(await liveIndex(db, index.collection))) && !(await isPaused(index));
}

const embedding: Step = async (scope, first, signal) => {
  const { db } = scope.pipeline;
  for (let run: Run | undefined = first; run; ) {
    const started = performance.now();
    const counts = (await isOnlyLivePaused(scope)) ? sql`needs_model_since is null` : sql`true`;
    const { left } = await queryOne<{ left: number }>(
      db,
      sql`select count(*) as left from reembed.ledger where collection = ${run.collection}::text and bulk and ${counts}`,
    );
    const done = sql`greatest(done, total - ${left}::int8)`;
    run = await updateRun(
      db,
      run,
      sql`done = ${done}, error = null, progress_at = case when ${done} > done then now() else progress_at end`,
    );
    if (run && left === 0) return enterPhase(db, run, 'graph');
    await sleep(Math.min(Math.max(POLL, (performance.now() - started) * 10), 5000, POLL + left), undefined, { signal });
  }
  return undefined;
};

const graph: Step = async ({ pipeline, collection, index }, run, stopped) => {
  const { db } = pipeline;
  const { documents, chunks } = namesOf(index);
  let isBuilt = false;
  await withDuty(pipeline, { collection: collection.name, duty: 'graph', stopped, retryAfter: 0 }, async (signal) => {
    // Without statistics, the view's plan passes the graph by.
    await db.query(sql`analyze (skip_locked) ${documents}, ${chunks}`, PATIENTLY);
    isBuilt = await ensureGraph(pipeline, index, signal);
  });
  if (isBuilt) return enterPhase(db, run, run.kind === 'reindex' ? 'checking' : 'finished');
  await sleep(1000, undefined, { signal: stopped });
  return updateRun(db, run, sql`progress_at = now()`);
};

/** The new index goes live only if it matches the source, but for documents that the live one cannot take either. */
const checking: Step = async (scope, run, signal) => {
  const { pipeline, collection, index } = scope;
  const stop = (reason: string) => enterPhase(pipeline.db, run, 'finished', `The old index is still live. ${reason}`);
  const survey = await surveyAll(scope, signal);
  const doubt = run.force ? undefined : doubtMending(survey);
  if (doubt) return stop(doubt);
  if (survey.findings.length < survey.total && survey.counts.parked < survey.total) return queueRun(run, survey);

  const { counts, findings } = await converge(survey, {
    mends: true,
    keepWaiting: async () => !signal.aborted && (await readRun(pipeline.db, run))?.phase === 'checking',
  });
  signal.throwIfAborted();
  if (counts.pending) return readRun(pipeline.db, run);
  if (driftIn(counts) && !run.force)
    return stop(`${plural(driftIn(counts), 'document keeps', 'documents keep')} differing from the source.`);

  const parked = findings.filter(({ state }) => state === 'parked').map(({ id }) => id);
  const lost = parked.length - (await examineAll(await liveScope(pipeline, collection.name), parked)).length;
  if (lost && !run.force) {
    return stop(`The new one cannot take ${plural(lost, 'document')} that it holds; \`reembed status\` says why.`);
  }
  await swap(pipeline, index, signal);
  return enterPhase(pipeline.db, run, 'finished', 'Its index is no longer the one being built.');
};
