import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, packageRoot } from '@reembed/core';
import type { FastifyInstance } from 'fastify';
import { assertLoopbackHost } from '../access.ts';
import { mountLazily } from '../mount.ts';
import type { ApiOptions } from '../server.ts';

/** The page and its assets hold no data, so anyone may load them and be asked to sign in. */
export async function dashboardRoutes(app: FastifyInstance, { open }: ApiOptions): Promise<void> {
  if (open) app.addHook('onRequest', async (request) => assertLoopbackHost(request));

  const files = mountLazily(async (inner) => {
    const root = join(packageRoot(), 'dist/dashboard');
    if (!existsSync(root)) throw new InputError('the dashboard is not built; run `pnpm build`', 404);
    const { fastifyStatic } = await import('@fastify/static');
    inner.register(fastifyStatic, { root, serve: false, preCompressed: true });
    inner.get('/', (_request, reply) => reply.sendFile('index.html'));
    // An asset's name holds a hash of its content.
    inner.register(fastifyStatic, {
      root: join(root, 'assets'),
      prefix: '/assets/',
      decorateReply: false,
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
  });
  for (const url of ['/', '/assets/*']) app.get(url, { schema: { hide: true } }, files);
}
