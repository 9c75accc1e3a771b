import { type SearchRequest, searchRequestSchema, searchResultSchema } from '@reembed/search';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { allow } from '../access.ts';
import type { ApiOptions } from '../server.ts';

const schema = {
  tags: ['Search'],
  summary: 'Find the nearest documents',
  security: ['searchToken', 'adminToken'].map((scheme) => ({ [scheme]: [] })),
  response: { 200: z.object({ results: z.array(searchResultSchema) }) },
};

export async function searchRoutes(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const search = async (request: SearchRequest) => ({ results: await options.runtime.search(request) });
  app.addHook('onRequest', allow('search', options));
  // The search checks its own request.
  app.setValidatorCompiler(() => () => true);

  app.get<{ Querystring: SearchRequest }>(
    '/api/search',
    { schema: { ...schema, querystring: searchRequestSchema } },
    ({ query }) => search(query),
  );
  app.post<{ Body: SearchRequest }>('/api/search', { schema: { ...schema, body: searchRequestSchema } }, ({ body }) =>
    search(body),
  );
}
