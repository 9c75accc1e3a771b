import { UserError } from '@reembed/core';
import type { Pipeline } from '@reembed/sync';
import { differences } from '@reembed/vectors';
import { type Buyer, seekApproval } from './approval.ts';
import { reindex } from './reindex.ts';
import { liveScope } from './scope.ts';
import { countIndexed } from './survey.ts';
import { carryOut, type Report, surveyFor } from './verify.ts';

/** Indexes what is missing or out of date, and waits for the workers. Undefined if it was not approved. */
export async function backfill(pipeline: Pipeline, name: string, buyer: Buyer = {}): Promise<Report | undefined> {
  const scope = await liveScope(pipeline, name);
  if (!scope.collection.reader.list) {
    throw new UserError(
      `${name} has no source.list, so nothing says which documents there are. Add one to the config.`,
    );
  }
  // Whoever changes the model after a first dry run does not mean to pay for the one before.
  if (differences(scope.index, scope.collection).length && (await countIndexed(scope)) === 0) {
    buyer.onNotice?.(`The live index of ${name} is empty, so the backfill uses the config's settings.`);
    return reindex(pipeline, name, buyer);
  }
  const survey = await surveyFor(scope, buyer);
  return (await seekApproval([survey], survey, buyer)) ? carryOut('backfill', survey, buyer) : undefined;
}
