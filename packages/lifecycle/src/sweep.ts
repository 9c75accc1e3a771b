import { setTimeout as sleep } from 'node:timers/promises';
import { type Loop, messageOf, startLoop, storableText } from '@reembed/core';
import { array, epochMilliseconds, sql, writeAtomically } from '@reembed/db';
import { lookupsOf } from '@reembed/ledger';
import { Tally } from '@reembed/savings';
import type { Collection, Pipeline } from '@reembed/sync';
import { clamp } from 'es-toolkit';
import ms from 'ms';
import { withDuty } from './duty.ts';
import { examineAll, type Scope } from './examine.ts';
import { doubtMending } from './guard.ts';
import { enrol, remember } from './life.ts';
import { mend } from './mend.ts';
import { liveScope } from './scope.ts';
import { takeSurvey } from './survey.ts';
import { compareUpstream, removeGone } from './upstream.ts';
import { countNotIndexed, walkEverything, walkRecent } from './walk.ts';

/** A sweep rests this many times as long as it works. */
const REST_RATIO = 4;
/** How long the webhook of an edit that a sweep has just seen may still be on its way. */
const WEBHOOK_DELAY = 5000;
const HOUR = ms('1h');
/** SQL by which a row goes public with no write, such as a scheduled post. */
const READS_CLOCK = /\b(now\s*\(|(current|clock|statement|transaction)_(timestamp|date)\b|localtimestamp\b)/i;
const FAILED = 'The last sweep failed: ';
/** A failure is forgotten at the next sound sweep; the guard's reason only at the next full one. */
const GUARDED = sql`case when not starts_with(blocked, ${FAILED}::text) then blocked end`;

type Settings = Exclude<Collection['sweep'], false>;
export type Extent = 'recent' | 'full';

interface SweepState {
  backfilled: boolean;
  blocked: boolean;
  marks: string[] | null;
  /** In milliseconds. */
  sinceFull: number;
  sinceAny: number;
}

/** Finds the edits, deletes and unpublishes whose webhook never came, and counts what awaits a backfill. */
export function startSweeping(pipeline: Pipeline): Loop[] {
  const { db, log, collections } = pipeline;
  return [...collections.values()].map((collection) => {
    const { name, sweep: settings } = collection;
    const every = settings ? clamp(Math.min(settings.recent, settings.full ?? HOUR) / 2, 25, 15_000) : 15_000;
    return startLoop({ name: `sweeping ${name}`, log, every }, async (stopped) => {
      await enrol(db, name);
      const state = await readState(pipeline, collection);
      if (!state) return;
      const duty = { collection: name, stopped, retryAfter: every * 20 };
      if (settings && (await dueExtent(pipeline, collection, settings))) {
        await withDuty(pipeline, { ...duty, duty: 'sweep' }, async (signal) => {
          // Another worker may have swept since.
          const extent = await dueExtent(pipeline, collection, settings);
          if (extent) await sweep(pipeline, name, extent, signal);
        });
      }
      if (!state.backfilled)
        await withDuty(pipeline, { ...duty, duty: 'count' }, (signal) => count(pipeline, name, signal));
    });
  });
}

async function readState({ db }: Pipeline, { name, source }: Collection): Promise<SweepState | undefined> {
  const [state] = await db.query<SweepState>(
    sql`select backfilled_at is not null or ${source.mirror === true}::boolean as backfilled, blocked is not null as blocked,
          to_json(version_marks) as marks,
          ${epochMilliseconds(sql`now() - coalesce(full_sweep_at, created_at)`)} as "sinceFull",
          ${epochMilliseconds(sql`now() - greatest(full_sweep_at, recent_sweep_at, created_at)`)} as "sinceAny"
        from reembed.upkeep where collection = ${name}::text`,
  );
  return state;
}

async function dueExtent(pipeline: Pipeline, collection: Collection, { recent, full }: Settings) {
  const state = await readState(pipeline, collection);
  if (!state || (state.sinceAny < recent && state.sinceFull < Math.min(full ?? HOUR, HOUR))) return undefined;
  const kind = await collection.reader.versions?.kind();
  // A related row that is deleted moves no version, and leaves no link for a lookup to follow.
  const hasRelated =
    collection.source.preset ||
    lookupsOf(pipeline.config)
      .values()
      .some((lookup) => lookup.collection === collection.name);
  const isScheduled = READS_CLOCK.test(`${collection.source.where} ${collection.source.query}`);
  const usual = full ?? (kind === 'time' && !hasRelated && !isScheduled ? ms('1d') : HOUR);
  if (state.sinceFull >= (state.blocked ? Math.min(usual, HOUR) : usual)) return 'full';
  if (!kind || state.sinceAny < recent) return undefined;
  return state.marks ? 'recent' : 'full';
}

function pacer(signal: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    await sleep(Math.min((performance.now() - since) * REST_RATIO, 30_000), undefined, { signal });
    since = performance.now();
  };
}

/** One sweep, now. `status` shows why, if it is blocked or fails. */
export async function sweep(pipeline: Pipeline, name: string, extent: Extent, signal: AbortSignal): Promise<void> {
  try {
    await sweepScope(await liveScope(pipeline, name), extent, signal);
  } catch (error) {
    const reason = storableText(`${FAILED}${messageOf(error).slice(0, 500)}`);
    if (!signal.aborted) await remember(pipeline.db, name, sql`blocked = coalesce(${GUARDED}, ${reason}::text)`);
    throw error;
  }
}

async function sweepScope(scope: Scope, extent: Extent, signal: AbortSignal): Promise<void> {
  const { pipeline, collection } = scope;
  const { db, log } = pipeline;
  const { name, reader, sweep: settings } = collection;
  const state = await readState(pipeline, collection);
  const marks = state?.marks ?? [];
  const { versions } = reader;
  const overlap = settings ? settings.overlap : 0;
  const mark =
    (await versions?.kind()) && (await versions?.mark(overlap + Math.min(await pipeline.openWrites(), ms('1d'))));

  const options = { strangers: state?.backfilled ?? false };
  const [since] = marks;
  const isRecent = extent === 'recent' && versions && since !== undefined;
  const walk = () => (isRecent ? walkRecent(scope, versions, since, options) : walkEverything(scope, options));
  const survey = await takeSurvey(scope, walk, pacer(signal));
  const upstream = await compareUpstream(scope);
  const sweptAt = isRecent ? sql`recent_sweep_at = now()` : sql`full_sweep_at = now()`;

  const doubt = doubtMending(survey, upstream?.gone.length);
  if (doubt) {
    const blocked = `${doubt} If the source is right, run \`reembed verify ${name} --repair --force\`.`;
    log.warn({ collection: name }, `the sweep has stopped. ${blocked}`);
    const notIndexed = options.strangers ? sql`${survey.counts.missing}::int8` : sql`not_indexed`;
    return remember(db, name, sql`${sweptAt}, blocked = ${blocked}::text, not_indexed = ${notIndexed}`);
  }

  if (survey.total > survey.counts.pending + survey.counts.parked) {
    await sleep(Math.min(WEBHOOK_DELAY, collection.debounce.settle), undefined, { signal });
  }
  let caught = upstream?.gone.length ?? 0;
  for await (const page of survey.replay()) {
    const suspects = page.filter((finding) => finding.state !== 'pending').map(({ id }) => id);
    // A parked document is reread too. That sends nothing unless it was edited.
    const findings = (await examineAll(scope, suspects)).filter((finding) => finding.state !== 'pending');
    await mend(scope, findings);
    caught += findings.filter((finding) => finding.state === 'drift').length;
  }
  if (upstream) await removeGone(scope, upstream);
  await writeAtomically(db, new Tally().add(name, 'swept', caught).writes());
  if (caught) log.warn({ collection: name, documents: caught }, 'the sweep found changes that no webhook announced');
  if (upstream?.behind) {
    log.warn({ collection: name, documents: upstream.behind }, 'the mirror is behind its list; run `reembed import`');
  }

  const assignments = [sweptAt, sql`blocked = ${isRecent ? GUARDED : sql`null`}`];
  if (mark) assignments.push(sql`version_marks = ${array([...marks.slice(-1), mark], 'text')}`);
  if (!isRecent && options.strangers) assignments.push(sql`not_indexed = ${upstream?.behind ?? 0}::int8`);
  await remember(db, name, sql.join(assignments, sql`, `));
}

/** Returns the rest before the next count: long for a large source, and for one behind an API. */
async function count(pipeline: Pipeline, name: string, signal: AbortSignal): Promise<number> {
  const scope = await liveScope(pipeline, name);
  const started = performance.now();
  const notIndexed = await countNotIndexed(scope, pacer(signal));
  await pipeline.db.query(
    sql`update reembed.upkeep set not_indexed = ${notIndexed}::int8 where collection = ${name}::text and backfilled_at is null`,
  );
  return scope.collection.source.load ? HOUR : Math.max(10_000, (performance.now() - started) * 50);
}
