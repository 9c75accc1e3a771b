import { listDeliveries } from '@reembed/ingest';
import { readTotalsByCollection } from '@reembed/savings';
import type { FastifyInstance } from 'fastify';
import { type ReadFleet, readQueueDepth } from '../fleet.ts';
import type { ApiOptions } from '../server.ts';

export async function metricsRoutes(
  app: FastifyInstance,
  { runtime, transport, readFleet }: ApiOptions & { readFleet: ReadFleet },
): Promise<void> {
  app.get(
    '/metrics',
    { schema: { tags: ['Operations'], summary: 'Fleet-wide metrics for Prometheus' } },
    async (_request, reply) => {
      const [{ toRegistry }, totals, status, queue, deliveries] = await Promise.all([
        import('../metrics.ts'),
        readTotalsByCollection(runtime.db),
        readFleet(),
        readQueueDepth(transport),
        listDeliveries(runtime.db),
      ]);
      const registry = toRegistry({ config: runtime.config, totals, status, queue, deliveries });
      reply.type(registry.contentType);
      return registry.metrics();
    },
  );
}
