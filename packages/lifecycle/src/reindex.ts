import { UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import { retryParked } from '@reembed/ledger';
import type { Pipeline } from '@reembed/sync';
import { differences, type Index, listIndexes, settingsOf } from '@reembed/vectors';
import { type Buyer, seekApproval } from './approval.ts';
import { type Scope, UNBUILT } from './examine.ts';
import { abandonBuild, startBuilding, swap } from './generations.ts';
import { mend } from './mend.ts';
import { liveScope } from './scope.ts';
import { carryOut, type Report, surveyFor } from './verify.ts';

/**
 * Gives the collection an index with the config's settings. One that was begun or retired with those settings is
 * caught up, unless `anew` asks for every vector again. Undefined if it was not approved.
 */
export async function reindex(
  pipeline: Pipeline,
  name: string,
  buyer: Buyer & { anew?: boolean } = {},
): Promise<Report | undefined> {
  const live = await liveScope(pipeline, name);
  const indexes = await listIndexes(pipeline.db, name);
  const fitting = (state: Index['state']) =>
    indexes.find((index) => index.state === state && differences(index, live.collection).length === 0);
  const unbuilt = { ...live.index, ...settingsOf(live.collection), id: UNBUILT };
  const target = fitting('building') ?? (buyer.anew ? undefined : (fitting('live') ?? fitting('retired'))) ?? unbuilt;
  if (target.id !== live.index.id) return moveTo(live, target, buyer);

  buyer.onNotice?.(`The live index of ${name} already has the config's settings.`);
  const survey = await surveyFor(live, buyer);
  if (!(await seekApproval([survey], survey, buyer))) return undefined;
  if (indexes.some(({ state }) => state === 'building')) await abandonBuild(pipeline, name);
  return carryOut('backfill', survey, buyer);
}

/** Returns to the index that was live before the last swap, once it is caught up. During a reindex, gives that up. */
export async function rollback(
  pipeline: Pipeline,
  name: string,
  buyer: Buyer = {},
): Promise<Report | 'abandoned' | undefined> {
  const live = await liveScope(pipeline, name);
  const indexes = await listIndexes(pipeline.db, name);
  const [remembered] = await pipeline.db.query<{ id: number | null }>(
    sql`select previous_index as id from reembed.upkeep where collection = ${name}::text`,
  );
  const previous = indexes.find(({ id }) => id === remembered?.id);
  if (indexes.some((index) => index.state === 'building' && index !== previous)) {
    buyer.onNotice?.(`A reindex of ${name} is under way. Rolling back gives it up, and costs nothing.`);
    if (buyer.approve && !(await buyer.approve([]))) return undefined;
    await abandonBuild(pipeline, name);
    return 'abandoned';
  }
  if (!previous) throw new UserError(`${name} has no earlier index to return to.`);
  return moveTo(live, previous, buyer);
}

async function moveTo(live: Scope, wanted: Index, buyer: Buyer): Promise<Report | undefined> {
  const { pipeline, collection } = live;
  const survey = await surveyFor({ ...live, index: wanted }, buyer);
  // A job brings a document up to date in both indexes, so what the live one lacks is part of the bill.
  const ofLive = await surveyFor(live, buyer);
  const isLiveEmpty = ofLive.indexed === 0;
  const billed = ofLive.chunks && !isLiveEmpty ? [survey, ofLive] : [survey];
  if (!(await seekApproval(billed, ofLive, buyer))) return undefined;

  const index = await startBuilding(pipeline, wanted);
  // With nothing to keep serving, the old model need not be paid at all.
  if (isLiveEmpty) await swap(pipeline, index);
  survey.scope.index = isLiveEmpty ? { ...index, state: 'live' } : index;
  await retryParked(pipeline.db, collection.name);
  for await (const findings of ofLive.counts.removed ? ofLive.replay() : []) {
    await mend(
      live,
      findings.filter(({ kind }) => kind === 'removed'),
    );
  }
  return carryOut(isLiveEmpty ? 'backfill' : 'reindex', survey, buyer, { hasMore: !isLiveEmpty });
}
