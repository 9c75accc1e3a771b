import { InputError, type Logger, UserError } from '@reembed/core';
import { isUnavailable } from '@reembed/db';
import type { FastifyError, FastifyInstance } from 'fastify';

export function refusalOf(error: Error & Partial<FastifyError>): { status: number; message: string } {
  if (error instanceof InputError) return { status: error.status, message: error.message };
  if (error instanceof UserError) return { status: 409, message: error.message };
  if (error.statusCode && error.statusCode < 500) return { status: error.statusCode, message: error.message };
  if (isUnavailable(error)) return { status: 503, message: 'Postgres is away or cannot keep up' };
  return { status: 500, message: 'an internal error; the log has the cause' };
}

/** Every refusal is `{ error }`, with the cause in words. */
export function answerErrors(app: FastifyInstance, log: Logger): void {
  app.setNotFoundHandler((request, reply) =>
    reply.code(404).send({ error: `nothing answers ${request.method} at this path` }),
  );
  app.setErrorHandler<Error>((err, request, reply) => {
    const { status, message } = refusalOf(err);
    if (status === 500) log.error({ err, route: request.routeOptions.url }, 'a request failed');
    if (status === 503) reply.header('retry-after', '2');
    return reply.code(status).send({ error: message });
  });
}
