import { InputError } from '@reembed/core';
import { type ChunkOptions, loadTokenCounter, type TokenCounter } from '@reembed/text';
import { LRUCache } from 'lru-cache';
import { BurstGauge, type BurstWidths } from './burst-widths.ts';
import { Documents, type Trace } from './events.ts';
import { type Bill, ChunkMeter, WholeDocumentMeter } from './meters.ts';
import { type Recommendation, recommend } from './recommend.ts';
import { type Outcome, Replay } from './replay.ts';
import type { Strategy } from './strategies.ts';

export interface Simulation {
  events: number;
  documents: number;
  /** The times of the first event and the last. */
  start: number;
  end: number;
  /** Embedding the whole document at every save, if the trace has text. */
  baseline?: Bill;
  strategies: Outcome[];
  burstWidths: BurstWidths;
  recommendation: Recommendation;
}

const CHARACTERS_REMEMBERED = 4_000_000;

/** Replays a trace through every strategy in one pass. Memory grows with its documents, not with its events. */
export async function simulate(trace: Trace, strategies: readonly Strategy[], chunking: ChunkOptions) {
  let countTokens: TokenCounter | undefined;
  const count = (text: string) => (countTokens as TokenCounter)(text);
  const countChunk = remembering(count);
  const baseline = new WholeDocumentMeter(count);
  const replays = strategies.map((strategy) => new Replay(strategy, new ChunkMeter(countChunk, chunking)));
  const gauge = new BurstGauge();
  const documents = new Documents((document, time, text) => {
    gauge.add(document, time);
    if (text !== undefined) baseline.read(document, text);
    for (const { windows } of replays) windows.add(document, time, text);
  });

  for await (const events of trace) {
    if (events.some(({ text, patches }) => text !== undefined || patches)) countTokens ??= await loadTokenCounter();
    for (const event of events) documents.save(event);
  }
  if (documents.events === 0) throw new InputError('The trace has no events.');

  const outcomes = replays.map((replay) => replay.finish());
  const burstWidths = gauge.finish();
  const simulation: Simulation = {
    events: documents.events,
    documents: documents.size,
    start: documents.start,
    end: documents.end,
    ...(countTokens && { baseline: baseline.bill }),
    strategies: countTokens ? outcomes : outcomes.map(({ tokens, firstVersionTokens, ...untold }) => untold),
    burstWidths,
    recommendation: recommend(burstWidths),
  };
  return simulation;
}

/** Strategies mostly cut the same chunks. */
function remembering(count: TokenCounter): TokenCounter {
  const known = new LRUCache<string, number>({
    maxSize: CHARACTERS_REMEMBERED,
    sizeCalculation: (_tokens, chunk) => chunk.length,
    memoMethod: (chunk) => count(chunk),
  });
  return (chunk) => known.memo(chunk);
}
