import { parseOrExplain } from '@reembed/core';
import { erase } from '@reembed/lifecycle';
import type { Runtime } from '@reembed/runtime';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

const label = z.union([z.string().min(1), z.int().transform(String)]);
const request = z.strictObject({
  collection: z.string(),
  id: label.optional(),
  ids: z.array(label).max(10_000).default([]),
  tenant: label.optional(),
});

export async function eraseRoutes(app: FastifyInstance, { runtime }: { runtime: Runtime }): Promise<void> {
  app.post('/api/erase', ({ body }) => {
    const { id, ids, ...rest } = parseOrExplain(request, body, 'The request');
    return erase(runtime, { ...rest, ids: id === undefined ? ids : [id, ...ids] });
  });
}
