import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import { type Config, LIMITS, packageRoot } from '@reembed/core';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { SESSION_COOKIE } from './access.ts';
import { count, documentId, refusalSchema } from './contract/common.ts';

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

export function openApiOptions(config: Config): FastifyDynamicSwaggerOptions {
  const { version, description } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'));
  return {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Reembed', version, description },
      security: [{ adminToken: [] }, { session: [] }],
      components: {
        securitySchemes: {
          adminToken: bearer('REEMBED_ADMIN_TOKEN'),
          searchToken: bearer('REEMBED_SEARCH_TOKEN'),
          hookSecret: bearer("The hook's secret, where its sender signs nothing."),
          session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        },
      },
    },
    transform(route) {
      const schema = describeUnparsed(route.url, config) ?? route.schema ?? {};
      const response = { 200: z.unknown().describe('Success'), ...(schema.response ?? {}), default: refusalSchema };
      if (202 in response) Reflect.deleteProperty(response, 200);
      return jsonSchemaTransform({ ...route, schema: { ...schema, response } });
    },
  };
}

/** Routes that read their own bodies: a hook's signature covers the raw bytes. */
function describeUnparsed(url: string, { hooks }: Config): FastifySchema | undefined {
  if (url === '/api/erase') return erasure();
  if (!url.startsWith('/hooks/')) return undefined;
  const hook = hooks.get(url.slice('/hooks/'.length));
  if (!hook) return { hide: true };

  const event = z.looseObject({
    id: documentId,
    collection: z.string().optional(),
    eventId: z.string().optional(),
    type: z.string().optional(),
    data: z.unknown().optional(),
  });
  const isGeneric = hook.sender === 'generic';
  return {
    tags: ['Webhooks'],
    summary: `Take events from a ${typeof hook.sender === 'string' ? hook.sender : 'custom'} sender`,
    description: 'Answers 202 once the events are committed, and 503 with `Retry-After` when Postgres is away.',
    security: isGeneric ? [{ hookSecret: [] }] : [{ hookSecret: [] }, {}],
    body: isGeneric
      ? z.union([event, z.array(event).max(LIMITS.eventsPerRequest)])
      : z.unknown().describe("The sender's own format, with its own signature where it has one."),
    response: { 202: z.object({ accepted: count, duplicates: count, ignored: count }) },
  };
}

function erasure(): FastifySchema {
  return {
    tags: ['Documents'],
    summary: 'Remove documents, or a tenant, from every table',
    body: z
      .strictObject({ collection: z.string(), id: documentId, ids: z.array(documentId), tenant: documentId })
      .partial({ id: true, ids: true, tenant: true }),
    response: {
      200: z.object({ documents: count, chunks: count, stillInSource: count.nullable(), message: z.string() }),
    },
  };
}
