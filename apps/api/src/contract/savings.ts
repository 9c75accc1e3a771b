import { DUPLICATE_LAYERS, FATES, RANGE_NAMES } from '@reembed/savings';
import { z } from 'zod';
import { count, milliseconds } from './common.ts';

export const statsSchema = z.object({
  events: count.describe('Accepted events, duplicates included.'),
  duplicates: count,
  duplicatesByLayer: z.record(z.enum(DUPLICATE_LAYERS), count),
  ignored: count.describe('Pings, and events of types that no hook routes. Not among `events`.'),
  waiting: count.describe('Events whose burst is not indexed yet.'),
  failed: count.describe('Events of parked documents.'),
  modelCalls: count.describe('Successful calls for documents, backfill included.'),
  tokens: count.describe('Of those calls, as the provider reported them.'),
  savedCalls: count.describe('Finished events, less the calls that they caused.'),
});

export const rangeQuery = z.strictObject({
  collection: z.string().optional().describe('By default, all of them.'),
  range: z.enum(RANGE_NAMES).default('24h'),
});

const cost = z.object({
  calls: count,
  tokens: count,
  dollars: z.number().nullable().describe('Null with no known price.'),
});

export const savingsSchema = z.object({
  events: count,
  fates: z.record(z.enum(FATES), count).describe('Where the events went. The parts add up to `events`.'),
  live: cost.describe('Spent on edits.'),
  bulk: cost.describe('Spent on backfill, repair and reindex.'),
  search: cost.describe('Spent on search queries.'),
  baseline: cost.describe('One whole-document call for each finished event. Tokens and dollars are estimates.'),
  saved: cost.describe('`baseline` less `live`.'),
  unpriced: z.array(z.string()).describe('Collections whose model has no known price, left out of the dollars.'),
  chunks: z.object({ embedded: count, copied: count, kept: count }),
  step: milliseconds,
  series: z.array(z.object({ at: z.number().describe('Epoch milliseconds.'), events: count, calls: count })),
});

const percentile = milliseconds.nullable();

export const freshnessSchema = z.object({
  bursts: count,
  p50: percentile,
  p95: percentile,
  p99: percentile,
  histogram: z.array(z.object({ upTo: milliseconds, bursts: count })),
  swept: z
    .array(z.object({ collection: z.string(), documents: count }))
    .describe('Where a sweep found changes that no webhook told of.'),
});

const percentiles = z.record(z.enum(['p50', 'p90', 'p95', 'p99', 'max']), milliseconds);
const setting = z.object({ quiet: milliseconds, maxWait: milliseconds });

export const windowSchema = z.object({
  events: count,
  documents: count,
  burstWidths: z.object({
    events: count,
    bursts: count,
    singles: count.describe('Bursts of one event, which have no width.'),
    width: percentiles,
    pause: percentiles,
    histogram: z.array(z.object({ from: milliseconds, to: milliseconds.nullable(), bursts: count })),
  }),
  curve: z.array(
    setting.extend({
      name: z.string(),
      calls: count,
      reduction: z.number(),
      medianWait: milliseconds,
      worstWait: milliseconds,
      current: z.boolean(),
      recommended: z.boolean(),
    }),
  ),
  recommendation: setting.extend({ config: z.string(), reason: z.string() }),
});

export type Savings = z.output<typeof savingsSchema>;
export type Freshness = z.output<typeof freshnessSchema>;
export type WindowAnalysis = z.output<typeof windowSchema>;
export type Range = z.output<typeof rangeQuery>['range'];
