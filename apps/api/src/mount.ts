import Fastify, { type FastifyInstance, type RouteHandlerMethod } from 'fastify';

/** A handler that passes requests to plugins which are loaded at the first of them, to keep the start quick. */
export function mountLazily(register: (app: FastifyInstance) => Promise<unknown>): RouteHandlerMethod {
  let loaded: Promise<{ app: FastifyInstance }> | undefined;
  async function load() {
    const app = Fastify({ handlerTimeout: 5000 });
    await register(app);
    await app.ready();
    return { app };
  }

  return async (request, reply) => {
    loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      throw error;
    });
    const { app } = await loaded;
    reply.hijack();
    app.routing(request.raw, reply.raw);
  };
}
