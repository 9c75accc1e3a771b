import { plural } from '@reembed/core';
import type { Survey } from './survey.ts';

const LARGE_SHARE = 0.2;
/** So few are no sign of a fault in a small collection. New documents destroy nothing, so more may pass. */
const FEW = 10;
const FEW_NEW = 100;
const FEWEST_TO_EMPTY = 3;

const count = (number: number) => number.toLocaleString('en');

/** Why the removals that a survey calls for look more like a fault of the source than like lost webhooks. */
export function doubtRemovals({ indexed, counts }: Survey, alsoGone = 0): string | undefined {
  const removed = counts.removed + alsoGone;
  const empties = removed >= indexed && indexed >= FEWEST_TO_EMPTY;
  if (!empties && removed <= Math.max(FEW, indexed * LARGE_SHARE)) return undefined;
  return `It would remove ${count(removed)} of ${plural(indexed, 'document')}. Check for an empty restore, a wrong database, row-level security or a changed filter.`;
}

/** The same, for all that it calls for. */
export function doubtMending(survey: Survey, alsoGone = 0): string | undefined {
  const { indexed, rewritten, counts } = survey;
  const removals = doubtRemovals(survey, alsoGone);
  if (removals) return removals;
  if (rewritten > Math.max(FEW, indexed * LARGE_SHARE)) {
    return `It would re-embed ${count(rewritten)} of ${plural(indexed, 'document')}. Check for a changed text column or a wrong database.`;
  }
  if (counts.missing > Math.max(FEW_NEW, indexed * LARGE_SHARE)) {
    return `It would embed ${count(counts.missing)} new documents, where ${plural(indexed, 'is', 'are')} indexed. \`reembed backfill\` shows the cost.`;
  }
  return undefined;
}
