import { InputError, parseJson, parseOrExplain } from '@reembed/core';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';

/** Lets the routes of this scope state their schemas in zod, which checks requests and types the answers. */
export function useZodSchemas(app: FastifyInstance): void {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      return { value: parseOrExplain(schema, input, 'The request') };
    } catch (error) {
      return { error: error as Error };
    }
  });
  app.setSerializerCompiler(() => JSON.stringify);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) =>
    body.length ? parseJson(body) : undefined,
  );
  app.addContentTypeParser('*', async () => {
    throw new InputError('the body must be sent with `Content-Type: application/json`', 415);
  });
}

export const typed = (app: FastifyInstance) => app.withTypeProvider<ZodTypeProvider>();
