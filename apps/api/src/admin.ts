import { hasBearer, InputError } from '@reembed/core';
import { readStatus } from '@reembed/runtime';
import { readTotals, toStats } from '@reembed/savings';
import type { SearchRequest } from '@reembed/search';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ApiOptions } from './server.ts';

export async function adminRoutes(app: FastifyInstance, { runtime, open }: ApiOptions): Promise<void> {
  const { REEMBED_ADMIN_TOKEN, REEMBED_SEARCH_TOKEN } = runtime.environment;
  const allow = (...tokens: (string | undefined)[]) => ({
    async onRequest({ headers }: FastifyRequest) {
      if (open) return;
      const set = tokens.filter((token) => token !== undefined);
      if (set.length === 0) throw new InputError('this route is off until REEMBED_ADMIN_TOKEN is set', 404);
      if (!set.some((token) => hasBearer(headers.authorization, token)))
        throw new InputError('the token is missing or wrong', 401);
    },
  });
  const admin = allow(REEMBED_ADMIN_TOKEN);
  const searcher = allow(REEMBED_ADMIN_TOKEN, REEMBED_SEARCH_TOKEN);

  app.get<{ Querystring: SearchRequest }>('/api/search', searcher, async ({ query }) => ({
    results: await runtime.search(query),
  }));
  app.post<{ Body: SearchRequest }>('/api/search', searcher, async ({ body }) => ({
    results: await runtime.search(body),
  }));
  app.get('/api/stats', admin, async () => toStats(await readTotals(runtime.db)));
  app.get('/api/status', admin, () => readStatus(runtime));
}
