import { InputError } from '@reembed/core';
import type { FastifyInstance } from 'fastify';
import { mountLazily } from '../mount.ts';
import type { ApiOptions } from '../server.ts';

const PATH = '/queues';

/** Bull Board, read-only: a job holds only keys, and the ledger does the retrying. */
export async function boardRoutes(app: FastifyInstance, { transport }: ApiOptions): Promise<void> {
  const board = mountLazily(async (inner) => {
    const jobs = await Promise.race([transport.queue, undefined]);
    if (!jobs) throw new InputError('Redis has not been reached yet', 503);
    const [{ createBullBoard }, { BullMQAdapter }, { FastifyAdapter }] = await Promise.all([
      import('@bull-board/api'),
      import('@bull-board/api/bullMQAdapter'),
      import('@bull-board/fastify'),
    ]);
    const serverAdapter = new FastifyAdapter();
    createBullBoard({
      queues: Object.values(jobs.queues).map((queue) => new BullMQAdapter(queue, { readOnlyMode: true })),
      serverAdapter,
      options: { uiConfig: { boardTitle: 'Reembed queues' } },
    });
    inner.register(serverAdapter.registerPlugin(), { prefix: PATH });
  });
  for (const url of [PATH, `${PATH}/*`]) app.get(url, { schema: { hide: true } }, board);
}
