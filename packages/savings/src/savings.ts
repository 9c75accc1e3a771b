import { sumBy } from 'es-toolkit';
import { type Amounts, addAmounts, OUTCOMES, type Outcome, type Purpose, sumOf } from './counters.ts';
import { toStats } from './stats.ts';

export const FATES = ['duplicate', ...OUTCOMES, 'waiting'] as const;
/** Where events went. Each is in exactly one part. */
export type Fates = Record<'duplicate' | Outcome | 'waiting', number>;

export interface Cost {
  calls: number;
  tokens: number;
  /** Null where no price is known. */
  dollars: number | null;
}

export interface Savings extends Record<Purpose | 'baseline' | 'saved', Cost> {
  events: number;
  fates: Fates;
  chunks: Record<'embedded' | 'copied' | 'kept', number>;
}

/** What one collection's text costs. */
export interface Rates {
  tokensPerByte: number;
  /** Dollars for a million tokens. */
  price: number | undefined;
}

/** Until the provider has counted some of a collection's text. */
const USUAL_TOKENS_PER_BYTE = 1 / 4;

export function tokensPerByte(totals: Amounts): number {
  const bytes = sumOf(totals, ['live.bytes', 'bulk.bytes']);
  return bytes ? sumOf(totals, ['live.tokens', 'bulk.tokens']) / bytes : USUAL_TOKENS_PER_BYTE;
}

export function fatesOf(amounts: Amounts): Fates {
  const { events, duplicates } = toStats(amounts);
  const of = (outcome: Outcome) => Math.max(0, amounts[outcome] ?? 0);
  const fates = { duplicate: duplicates, ...Object.fromEntries(OUTCOMES.map((name) => [name, of(name)])) } as Fates;
  // A very long burst keeps only some of its times, and counts the rest at its end: in a range that they preceded.
  let excess = duplicates + sumBy(OUTCOMES, of) - events;
  fates.waiting = Math.max(0, -excess);
  for (const outcome of ['merged', 'failed'] as const) {
    const early = Math.min(Math.max(0, excess), fates[outcome]);
    fates[outcome] -= early;
    excess -= early;
  }
  return fates;
}

/** Spending on edits, against one call with the whole document for each finished event. */
export function savingsOf(collections: { amounts: Amounts; rates: Rates }[]): Savings {
  const parts = collections.map(({ amounts, rates }) => ({ amounts, rates, ...baselineOf(amounts, rates) }));
  const isPriced = parts.some(({ rates }) => rates.price !== undefined);
  const dollars = (amount: number) => (isPriced ? amount : null);
  const total = addAmounts(parts.map(({ amounts }) => amounts));
  const spent = (purpose: Purpose): Cost => ({
    calls: total[`${purpose}.calls`] ?? 0,
    tokens: total[`${purpose}.tokens`] ?? 0,
    dollars: dollars(sumBy(parts, ({ amounts, rates }) => dollarsSpent(amounts, rates, purpose))),
  });

  const live = spent('live');
  const baseline = {
    calls: sumBy(parts, ({ calls }) => calls),
    tokens: sumBy(parts, ({ tokens }) => tokens),
    dollars: dollars(sumBy(parts, (part) => part.dollars)),
  };
  return {
    events: total.events ?? 0,
    fates: Object.fromEntries(FATES.map((fate) => [fate, sumBy(parts, ({ fates }) => fates[fate])])) as Fates,
    chunks: {
      embedded: total['chunks.embedded'] ?? 0,
      copied: total['chunks.copied'] ?? 0,
      kept: total['chunks.kept'] ?? 0,
    },
    live,
    bulk: spent('bulk'),
    search: spent('search'),
    baseline,
    // A call is counted when it is answered, a moment before its events are.
    saved: {
      calls: Math.max(0, baseline.calls - live.calls),
      tokens: Math.max(0, baseline.tokens - live.tokens),
      dollars: dollars(Math.max(0, (baseline.dollars ?? 0) - (live.dollars ?? 0))),
    },
  };
}

/** At the price of each call's day, or at today's for calls that were made before a price was set. */
function dollarsSpent(amounts: Amounts, { price = 0 }: Rates, purpose: Purpose): number {
  return (amounts[`${purpose}.dollars`] ?? 0) + ((amounts[`${purpose}.unpriced`] ?? 0) * price) / 1e6;
}

function baselineOf(amounts: Amounts, rates: Rates) {
  const fates = fatesOf(amounts);
  const read = sumBy(OUTCOMES, (outcome) => fates[outcome]) - fates.failed;
  const calls = read + fates.duplicate;
  // A duplicate's document is never read, so it is taken to be of the average size.
  const bytes = read && ((amounts['baseline.bytes'] ?? 0) * calls) / read;
  const tokens = Math.round(bytes * rates.tokensPerByte);
  // At what the range's edits really paid, so that the bill adds up across a change of price or model.
  const paid = amounts['live.tokens'];
  const perToken = paid ? dollarsSpent(amounts, rates, 'live') / paid : (rates.price ?? 0) / 1e6;
  return { fates, calls, tokens, dollars: tokens * perToken };
}
