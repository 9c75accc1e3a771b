import { priceOf } from '@reembed/embedder';
import {
  addAmounts,
  burstsWithin,
  lagBuckets,
  lagPercentile,
  type Range,
  type Rates,
  readRange,
  readTotals,
  readTotalsByCollection,
  savingsOf,
  tokensPerByte,
  toStats,
} from '@reembed/savings';
import { collectionOf } from '@reembed/sync';
import { listIndexes } from '@reembed/vectors';
import type { FastifyInstance } from 'fastify';
import { freshnessSchema, rangeQuery, savingsSchema, statsSchema } from '../contract/savings.ts';
import { rationed } from '../rationed.ts';
import type { ApiOptions } from '../server.ts';
import { typed } from '../typed-routes.ts';

const tags = ['Savings'];
const SLOW_FOR_A_PAGE = 300;

export async function savingsRoutes(app: FastifyInstance, { runtime }: ApiOptions): Promise<void> {
  const { db } = runtime;

  /** Rations a read for each range and collection: with no worker to fold the inbox, it grows with it. */
  function rationedByScope<T>(read: (range: Range, collection?: string) => Promise<T>) {
    const readers = new Map<string, () => Promise<T>>();
    return ({ range, collection }: { range: Range; collection?: string }) => {
      const name = collection === undefined ? undefined : collectionOf(runtime, collection).name;
      const open = () => rationed(() => read(range, name), SLOW_FOR_A_PAGE);
      return readers.getOrInsertComputed(JSON.stringify([range, name]), open)();
    };
  }
  const readCounts = rationedByScope((range, name) => readRange(db, range, name));
  const readCountsAndRates = rationedByScope((range, name) => Promise.all([readRange(db, range, name), readRates()]));

  /** Of each collection that calls a model, by the model of its live index. */
  async function readRates(): Promise<Map<string, Rates>> {
    const [indexes, totals] = await Promise.all([listIndexes(db), readTotalsByCollection(db)]);
    const rates = new Map<string, Rates>();
    for (const { collection, state, embedding } of indexes) {
      if (state !== 'live' || !embedding) continue;
      const price = embedding.price ?? priceOf(embedding.model);
      rates.set(collection, { price, tokensPerByte: tokensPerByte(totals.get(collection) ?? {}) });
    }
    return rates;
  }

  typed(app).get('/api/stats', {
    schema: { tags, summary: 'Fleet-wide totals for all time', response: { 200: statsSchema } },
    handler: async () => toStats(await readTotals(db)),
  });

  typed(app).get('/api/savings', {
    schema: {
      tags,
      summary: 'What was spent and saved in a range',
      querystring: rangeQuery,
      response: { 200: savingsSchema },
    },
    async handler({ query }) {
      const [{ step, series, byCollection }, rates] = await readCountsAndRates(query);
      const names =
        query.collection === undefined
          ? [...new Set([...runtime.collections.keys(), ...byCollection.keys()])]
          : [query.collection];
      const parts = names.map((name) => ({
        amounts: byCollection.get(name) ?? {},
        rates: rates.get(name) ?? { tokensPerByte: 0, price: undefined },
      }));
      return {
        ...savingsOf(parts),
        unpriced: names.filter((name) => rates.has(name) && rates.get(name)?.price === undefined),
        step,
        series,
      };
    },
  });

  typed(app).get('/api/freshness', {
    schema: {
      tags,
      summary: 'The time from last edit to searchable, and what the sweep caught',
      querystring: rangeQuery,
      response: { 200: freshnessSchema },
    },
    async handler({ query }) {
      const { byCollection } = await readCounts(query);
      const histogram = lagBuckets(addAmounts(byCollection.values()));
      const swept = [...byCollection].flatMap(([collection, { swept: documents }]) =>
        documents ? { collection, documents } : [],
      );
      const at = (percent: number) => lagPercentile(histogram, percent);
      return { bursts: burstsWithin(histogram, Infinity), p50: at(50), p95: at(95), p99: at(99), histogram, swept };
    },
  });
}
