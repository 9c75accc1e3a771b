import swagger from '@fastify/swagger';
import { messageOf, UserError } from '@reembed/core';
import type { CollectionKey } from '@reembed/ingest';
import type { Runtime } from '@reembed/runtime';
import type { Transport } from '@reembed/runtime/transport';
import Fastify, { type FastifyInstance } from 'fastify';
import { adminRoutes } from './admin.ts';
import { answerErrors } from './errors.ts';
import { openApiOptions } from './openapi.ts';
import { healthRoutes } from './routes/health.ts';
import { hookRoutes } from './routes/hooks.ts';

export interface ApiOptions {
  runtime: Runtime;
  transport: Transport;
  keys: ReadonlyMap<string, CollectionKey>;
  /** For the demo, on loopback: no token is needed. */
  open?: boolean;
}

function createServer({ log }: Runtime): FastifyInstance {
  // While stopping, requests on open connections are still served: most senders never retry.
  const app = Fastify({ requestTimeout: 30_000, return503OnClosing: false });
  answerErrors(app, log);
  return app;
}

/** A server with the health checks alone, as a worker has. */
export function createHealthServer(runtime: Runtime): FastifyInstance {
  return createServer(runtime).register(healthRoutes, { runtime });
}

export function createApi(options: ApiOptions): FastifyInstance {
  const { runtime } = options;
  return (
    createServer(runtime)
      // It only collects the routes. No request passes through it.
      .register(swagger, openApiOptions(runtime.config))
      .register(healthRoutes, { runtime })
      .register(hookRoutes, options)
      .register(adminRoutes, options)
  );
}

/** Returns the server's URL. */
export function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  return app.listen({ host, port }).catch((error: unknown) => {
    throw new UserError(`Cannot listen on ${host}:${port} (${messageOf(error)}). Set PORT or HOST.`, { cause: error });
  });
}
