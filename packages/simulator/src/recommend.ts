import type { DebouncePolicy } from '@reembed/core';
import { BURST_GAP, type BurstWidths } from './burst-widths.ts';
import { formatCount, formatDuration, SETTINGS } from './strategies.ts';

export interface Recommendation extends DebouncePolicy {
  /** The setting as it is written in the config. */
  config: string;
  reason: string;
}

/** A window that could merge fewer events than this share is not worth its delay. */
const WORTH_WAITING = 0.1;
/** Wide bursts alone never justify a longer wait than this: someone who types for an hour should still be found. */
const LONGEST_FOR_WIDTH = 300_000;

/** The shortest setting that outlasts 95% of the pauses within bursts, and 95% of the bursts themselves. */
export function recommend({ events, bursts, width, pause }: BurstWidths): Recommendation {
  const [shortest, longest] = [SETTINGS[0], SETTINGS.at(-1)] as [DebouncePolicy, DebouncePolicy];
  if (events - bursts <= events * WORTH_WAITING) {
    return recommendation(
      shortest,
      `Only ${formatCount(events - bursts)} of ${formatCount(events)} events came within ${formatDuration(BURST_GAP)} ` +
        'of another for the same document, so a longer window would add delay and save little.',
    );
  }
  const fits = ({ quiet, maxWait }: DebouncePolicy) =>
    quiet > pause.p95 && (maxWait > width.p95 || maxWait >= LONGEST_FOR_WIDTH);
  const setting = SETTINGS.find(fits) ?? longest;
  const [quiet, maxWait] = [setting.quiet, setting.maxWait].map(formatDuration);
  return recommendation(
    setting,
    `95% of pauses within a burst last ${formatDuration(pause.p95)} or less, which a quiet of ${quiet} outlasts. ` +
      `95% of bursts are at most ${formatDuration(width.p95)} wide, ` +
      (setting.maxWait > width.p95
        ? `so a maxWait of ${maxWait} rarely cuts one short.`
        : `too long to leave a document unindexed, so maxWait reads it every ${maxWait} meanwhile.`),
  );
}

function recommendation({ quiet, maxWait }: DebouncePolicy, reason: string): Recommendation {
  const config = `debounce: { quiet: '${formatDuration(quiet)}', maxWait: '${formatDuration(maxWait)}' }`;
  return { quiet, maxWait, config, reason };
}
