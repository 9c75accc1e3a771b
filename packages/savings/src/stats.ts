import { type Amounts, DUPLICATE_LAYERS, type DuplicateLayer, OUTCOMES, sumOf } from './counters.ts';

export interface Stats {
  events: number;
  duplicates: number;
  duplicatesByLayer: Record<DuplicateLayer, number>;
  ignored: number;
  /** Events whose burst is not indexed yet. */
  waiting: number;
  /** Events of parked documents. */
  failed: number;
  modelCalls: number;
  tokens: number;
  savedCalls: number;
}

export function toStats(amounts: Amounts): Stats {
  const byLayer = (layer: DuplicateLayer) => amounts[`duplicate.${layer}`] ?? 0;
  const events = amounts.events ?? 0;
  const failed = amounts.failed ?? 0;
  const duplicates = sumOf(
    amounts,
    DUPLICATE_LAYERS.map((layer) => `duplicate.${layer}` as const),
  );
  const finished = duplicates + sumOf(amounts, OUTCOMES) - failed;
  return {
    events,
    duplicates,
    duplicatesByLayer: { eventId: byLayer('eventId'), fingerprint: byLayer('fingerprint'), body: byLayer('body') },
    ignored: amounts.ignored ?? 0,
    waiting: Math.max(0, events - finished - failed),
    failed,
    modelCalls: sumOf(amounts, ['live.calls', 'bulk.calls']),
    tokens: sumOf(amounts, ['live.tokens', 'bulk.tokens']),
    // A call is counted when it is answered, a moment before its events are.
    savedCalls: Math.max(0, finished - (amounts['live.calls'] ?? 0)),
  };
}
