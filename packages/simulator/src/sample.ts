import type { DebouncePolicy } from '@reembed/core';
import { BurstGauge, type BurstWidths } from './burst-widths.ts';
import { Documents, inTimeOrder, type TraceEvent } from './events.ts';
import { type Recommendation, recommend } from './recommend.ts';
import { type Outcome, Replay } from './replay.ts';
import { isSetting, SETTINGS } from './strategies.ts';

export type CurvePoint = DebouncePolicy &
  Pick<Outcome, 'name' | 'calls' | 'reduction' | 'medianWait' | 'worstWait'> & {
    current: boolean;
    recommended: boolean;
  };

export interface SampleAnalysis {
  events: number;
  documents: number;
  burstWidths: BurstWidths;
  /** Calls against delay, shortest setting first. Text is unknown here, so each burst counts as a call. */
  curve: CurvePoint[];
  recommendation: Recommendation;
}

/** What recent traffic says about the window. `sample` may be in any order, or empty. */
export function analyseSample(sample: readonly TraceEvent[], current: DebouncePolicy): SampleAnalysis {
  const settings = [
    ...SETTINGS.filter((setting) => !isSetting(setting, current)),
    { quiet: current.quiet, maxWait: current.maxWait },
  ].sort((a, b) => a.quiet - b.quiet || a.maxWait - b.maxWait);
  const replays = settings.map((setting) => ({ setting, replay: new Replay(setting) }));
  const gauge = new BurstGauge();
  const documents = new Documents((document, time) => {
    gauge.add(document, time);
    for (const { replay } of replays) replay.windows.add(document, time, undefined);
  });
  for (const event of inTimeOrder(sample)) documents.save(event);

  const burstWidths = gauge.finish();
  const recommendation = recommend(burstWidths);
  const curve = replays.map(({ setting, replay }) => {
    const { name, calls, reduction, medianWait, worstWait } = replay.finish();
    const marks = { current: isSetting(setting, current), recommended: isSetting(setting, recommendation) };
    return { ...setting, name, calls, reduction, medianWait, worstWait, ...marks };
  });
  return { events: documents.events, documents: documents.size, burstWidths, curve, recommendation };
}
