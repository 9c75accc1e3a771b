import { InputError } from '@reembed/core';
import { sql } from '@reembed/db';
import type { Runtime } from '@reembed/runtime';
import type { FastifyInstance } from 'fastify';
import pTimeout from 'p-timeout';

const described = (summary: string) => ({ schema: { tags: ['Operations'], summary, security: [] } });

export async function healthRoutes(app: FastifyInstance, { runtime }: { runtime: Runtime }): Promise<void> {
  app.get('/healthz', described('The process is alive'), async () => ({ status: 'ok' }));

  // Redis and the provider are left out: webhooks are accepted without them.
  app.get('/readyz', described('Postgres answers, so webhooks can be taken'), async () => {
    await pTimeout(runtime.control.query(sql`select 1`), { milliseconds: 2000 }).catch(() => {
      throw new InputError('Postgres is not answering', 503);
    });
    return { status: 'ready' };
  });
}
