import { listDeliveries } from '@reembed/ingest';
import { listIndexes, liveAmong } from '@reembed/vectors';
import type { FastifyInstance } from 'fastify';
import { hooksSchema, queueSchema, setupSchema, statusSchema } from '../contract/status.ts';
import { type ReadFleet, readQueueDepth } from '../fleet.ts';
import type { ApiOptions } from '../server.ts';
import { typed } from '../typed-routes.ts';

const tags = ['Operations'];

export async function statusRoutes(
  app: FastifyInstance,
  { runtime, transport, open = false, readFleet }: ApiOptions & { readFleet: ReadFleet },
): Promise<void> {
  typed(app).get('/api/collections', {
    schema: { tags, summary: 'The collections and their windows', response: { 200: setupSchema } },
    async handler() {
      const indexes = await listIndexes(runtime.db);
      const collections = [...runtime.collections.values()].map(({ name, debounce: { quiet, maxWait } }) => {
        const { embedding, requiresTenant } = liveAmong(indexes, name);
        return { name, quiet, maxWait, searchable: embedding !== false, hasTenants: requiresTenant };
      });
      return { demo: open, collections };
    },
  });

  typed(app).get('/api/status', {
    schema: {
      tags,
      summary: 'What is waiting, the workers, and pauses of the provider',
      response: { 200: statusSchema },
    },
    handler: readFleet,
  });

  typed(app).get('/api/queue', {
    schema: { tags, summary: 'Jobs that wait in each lane of the queue', response: { 200: queueSchema } },
    handler: async () => ({ waiting: await readQueueDepth(transport) }),
  });

  typed(app).get('/api/hooks', {
    schema: { tags, summary: "Each hook's latest deliveries and refusals", response: { 200: hooksSchema } },
    async handler() {
      const byHook = Map.groupBy(await listDeliveries(runtime.db), ({ hook }) => hook);
      const hooks = [...runtime.config.hooks].map(([name, { sender }]) => ({
        name,
        sender: typeof sender === 'string' ? sender : 'custom',
        deliveries: (byHook.get(name) ?? []).map(({ at, status, detail }) => ({ at, status, detail })),
      }));
      return { hooks };
    },
  });
}
