import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { allow } from './access.ts';
import { createFleetReader } from './fleet.ts';
import { actionRoutes } from './routes/actions.ts';
import { boardRoutes } from './routes/board.ts';
import { dashboardRoutes } from './routes/dashboard.ts';
import { documentRoutes } from './routes/documents.ts';
import { eraseRoutes } from './routes/erase.ts';
import { metricsRoutes } from './routes/metrics.ts';
import { savingsRoutes } from './routes/savings.ts';
import { searchRoutes } from './routes/search.ts';
import { sessionRoutes } from './routes/session.ts';
import { statusRoutes } from './routes/status.ts';
import { windowRoutes } from './routes/window.ts';
import type { ApiOptions } from './server.ts';
import { useZodSchemas } from './typed-routes.ts';

/** Everything but the hooks and the health checks, which none of this scope's plugins slow down. */
export async function adminRoutes(app: FastifyInstance, options: ApiOptions): Promise<void> {
  useZodSchemas(app);
  app.register(cookie, { secret: options.runtime.environment.REEMBED_ADMIN_TOKEN });
  app.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        frameAncestors: ["'none'"],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        upgradeInsecureRequests: null,
      },
    },
    xFrameOptions: { action: 'deny' },
    // TLS is the business of whatever stands in front.
    strictTransportSecurity: false,
  });
  app.register(dashboardRoutes, options);

  app.register(async (api) => {
    api.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
    api.register(sessionRoutes, options);
    api.register(searchRoutes, options);

    api.register(async (admin) => {
      admin.addHook('onRequest', allow('admin', options));
      const withFleet = { ...options, readFleet: createFleetReader(options.runtime) };
      admin.register(savingsRoutes, options);
      admin.register(statusRoutes, withFleet);
      admin.register(windowRoutes, options);
      admin.register(documentRoutes, options);
      admin.register(actionRoutes, options);
      admin.register(eraseRoutes, options);
      admin.register(metricsRoutes, withFleet);
      admin.register(boardRoutes, options);
      admin.get('/api/openapi.json', { schema: { tags: ['Operations'], summary: 'This description' } }, () =>
        admin.swagger(),
      );
      // So that the token is asked for before a path is said not to exist.
      admin.all('/api/*', { schema: { hide: true } }, (_request, reply) => reply.callNotFound());
    });
  });
}
