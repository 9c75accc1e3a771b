import { UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';
import { namesOf } from '@reembed/vectors';
import { markBackfilled, queueRun } from './drive.ts';
import type { Finding, Scope } from './examine.ts';
import { PATIENTLY } from './graph.ts';
import { doubtMending } from './guard.ts';
import { type Convergence, converge } from './mend.ts';
import { openRun, type Run, readRun } from './runs.ts';
import { liveScope } from './scope.ts';
import { type Counts, driftIn, type Survey, takeSurvey } from './survey.ts';
import { compareUpstream, removeGone, type UpstreamDrift } from './upstream.ts';
import { walkEverything } from './walk.ts';
import { type Operator, Watch } from './watch.ts';

const EXAMPLES = 10;

/** How the live index compares with the source. */
export interface Report {
  collection: string;
  matches: boolean;
  checked: number;
  counts: Counts;
  /** Source rows whose key is empty or too long. */
  unusable: number;
  examples: Pick<Finding, 'id' | 'kind' | 'state'>[];
  /** For a mirror that was compared with its `list`. */
  upstream?: { gone: number; behind: number; examples: string[] };
  /** A mirror or a `load` source with no `list`: nothing tells what else upstream holds. */
  upstreamUnchecked: boolean;
  /** After a repair: the documents that had drifted. */
  mended?: number;
}

export function surveyFor(scope: Scope, { onProgress }: Operator): Promise<Survey> {
  return takeSurvey(
    scope,
    () => walkEverything(scope),
    (checked) => onProgress?.('comparing', checked),
  );
}

/** Compares, and changes nothing. Edits that are on their way get `wait` milliseconds to arrive. */
export async function verify(
  pipeline: Pipeline,
  name: string,
  operator: Operator & { wait?: number } = {},
): Promise<Report> {
  const scope = await liveScope(pipeline, name);
  const survey = await surveyFor(scope, operator);
  const watch = new Watch(pipeline, name, { patience: 2000, ...operator });
  const deadline = performance.now() + (operator.wait ?? 60_000);
  const keepWaiting = async (waiting: number) => {
    operator.onProgress?.('embedding', survey.total - waiting, survey.total);
    return performance.now() < deadline && !(await watch.stuckOn(waiting));
  };
  return report(survey, { mends: false, keepWaiting }, await compareUpstream(scope));
}

/** Compares, mends what differs, and compares again. */
export async function repair(pipeline: Pipeline, name: string, operator: Operator = {}): Promise<Report> {
  const scope = await liveScope(pipeline, name);
  const survey = await surveyFor(scope, operator);
  const upstream = await compareUpstream(scope);
  const gone = upstream?.gone.length ?? 0;
  const doubt = operator.force ? undefined : doubtMending(survey, gone);
  if (doubt) throw new UserError(`The repair changed nothing. ${doubt} If the source is right, add --force.`);

  if (upstream) await removeGone(scope, upstream);
  await dropOrphanChunks(scope);
  const final = await carryOut('repair', survey, operator, {
    hasMore: gone > 0,
    upstream: upstream && { ...upstream, gone: [] },
  });
  return { ...final, mended: driftIn(survey.counts) + gone };
}

/** Chunks whose document row was deleted by hand are in no view, but they hold text and take places in a search. */
function dropOrphanChunks({ pipeline, index }: Scope) {
  const { documents, chunks } = namesOf(index);
  return pipeline.db.query(
    sql`delete from ${chunks} c where not exists (select from ${documents} d where d.row_key = c.row_key)`,
    PATIENTLY,
  );
}

/** Hands a survey's documents to the workers, waits for them, and compares the live index once more. */
export async function carryOut(
  kind: Run['kind'],
  first: Survey,
  operator: Operator,
  { hasMore = false, upstream }: { hasMore?: boolean; upstream?: UpstreamDrift } = {},
): Promise<Report> {
  const { pipeline, collection, index } = first.scope;
  const watch = new Watch(pipeline, collection.name, operator);
  let survey = first;
  if (first.total || hasMore || (await hasUnfinished(first.scope, kind))) {
    const run = await openRun(pipeline.db, {
      collection: collection.name,
      kind,
      indexId: index.id,
      force: operator.force ?? false,
      total: first.total,
    });
    await queueRun(run, first);
    await watch.follow(run);
    survey = await surveyFor(await liveScope(pipeline, collection.name), operator);
  } else await markBackfilled(pipeline, collection.name);

  const keepWaiting = async (waiting: number) => !(await watch.stuckOn(waiting));
  return report(survey, { mends: !doubtMending(survey), keepWaiting }, upstream);
}

async function hasUnfinished({ pipeline, collection }: Scope, kind: Run['kind']): Promise<boolean> {
  const run = await readRun(pipeline.db, { collection: collection.name, kind });
  return run !== undefined && run.phase !== 'finished';
}

async function report(survey: Survey, convergence: Convergence, upstream: UpstreamDrift | undefined): Promise<Report> {
  const { counts, findings } = await converge(survey, convergence);
  const { name, source } = survey.scope.collection;
  const { checked, unusable } = survey;
  const wrong = driftIn(counts) + counts.pending + counts.parked + unusable;
  return {
    collection: name,
    matches: wrong === 0 && !upstream?.gone.length && !upstream?.behind,
    checked,
    counts,
    unusable,
    examples: findings.slice(0, EXAMPLES).map(({ id, kind, state }) => ({ id, kind, state })),
    upstream: upstream && {
      gone: upstream.gone.length,
      behind: upstream.behind,
      examples: [...upstream.gone.slice(0, EXAMPLES), ...upstream.examples],
    },
    upstreamUnchecked: Boolean(source.mirror || source.load) && !source.list,
  };
}
