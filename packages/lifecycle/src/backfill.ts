import { UserError } from '@reembed/core';
import type { Pipeline } from '@reembed/sync';
import { type Estimate, estimate } from './estimate.ts';
import { doubtRemovals } from './guard.ts';
import { liveScope } from './scope.ts';
import type { Survey } from './survey.ts';
import { carryOut, type Report, surveyFor } from './verify.ts';
import type { Operator } from './watch.ts';

export interface Buyer extends Operator {
  /** Shown what each index needs, the one asked for first. False changes nothing; without it, the work goes ahead. */
  approve?(estimates: Estimate[]): boolean | Promise<boolean>;
}

/** Indexes what is missing or out of date, and waits for the workers. Undefined if it was not approved. */
export async function backfill(pipeline: Pipeline, name: string, buyer: Buyer = {}): Promise<Report | undefined> {
  const scope = await liveScope(pipeline, name);
  if (!scope.collection.reader.list) {
    throw new UserError(
      `${name} has no source.list, so nothing says which documents there are. Add one to the config.`,
    );
  }
  const survey = await surveyFor(scope, buyer);
  return (await seekApproval([survey], survey, buyer)) ? carryOut('backfill', survey, buyer) : undefined;
}

/** A yes to the cost is no yes to emptying the live index. */
export async function seekApproval(surveys: Survey[], live: Survey, { approve, force }: Buyer): Promise<boolean> {
  if (approve && !(await approve(await Promise.all(surveys.map(estimate))))) return false;
  const doubt = force ? undefined : doubtRemovals(live);
  if (doubt) throw new UserError(`Nothing was changed. ${doubt} If the source is right, add --force.`);
  return true;
}
