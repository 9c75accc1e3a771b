import { sampleEvents } from '@reembed/savings';
import { collectionOf } from '@reembed/sync';
import type { FastifyInstance } from 'fastify';
import { collectionQuery } from '../contract/common.ts';
import { windowSchema } from '../contract/savings.ts';
import type { ApiOptions } from '../server.ts';
import { typed } from '../typed-routes.ts';

/** The replay runs in the process that takes webhooks, so it must be brief. */
const SAMPLE_SIZE = 10_000;
const tags = ['Savings'];

export async function windowRoutes(app: FastifyInstance, { runtime }: ApiOptions): Promise<void> {
  async function sampleOf(name: string) {
    const collection = collectionOf(runtime, name);
    const [simulator, events] = await Promise.all([
      import('@reembed/simulator'),
      sampleEvents(runtime.db, name, SAMPLE_SIZE),
    ]);
    return { collection, simulator, events };
  }

  typed(app).get('/api/window', {
    schema: {
      tags,
      summary: 'Recent events, replayed through other windows',
      querystring: collectionQuery,
      response: { 200: windowSchema },
    },
    async handler({ query }) {
      const { collection, simulator, events } = await sampleOf(query.collection);
      return simulator.analyseSample(events, collection.debounce);
    },
  });

  typed(app).get('/api/trace', {
    schema: { tags, summary: 'The same events, as JSON Lines for `reembed simulate`', querystring: collectionQuery },
    async handler({ query }, reply) {
      const { collection, simulator, events } = await sampleOf(query.collection);
      reply
        .type('application/x-ndjson')
        .header('content-disposition', `attachment; filename="${collection.name}-trace.jsonl"`);
      return events.map(simulator.traceLine).join('');
    },
  });
}
