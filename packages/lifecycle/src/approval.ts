import { UserError } from '@reembed/core';
import { type Estimate, estimate } from './estimate.ts';
import { doubtRemovals } from './guard.ts';
import type { Survey } from './survey.ts';
import type { Operator } from './watch.ts';

export interface Buyer extends Operator {
  /** Shown what each index needs, the one asked for first. False changes nothing; without it, the work goes ahead. */
  approve?(estimates: Estimate[]): boolean | Promise<boolean>;
}

/** A yes to the cost is no yes to emptying the live index. */
export async function seekApproval(surveys: Survey[], live: Survey, buyer: Buyer): Promise<boolean> {
  const doubt = buyer.force ? undefined : doubtRemovals(live);
  const refusal = doubt && `Nothing was changed. ${doubt} If the source is right, add --force.`;
  if (buyer.approve && !(await buyer.approve(await Promise.all(surveys.map(estimate))))) {
    if (refusal) buyer.onNotice?.(refusal);
    return false;
  }
  if (refusal) throw new UserError(refusal);
  return true;
}
