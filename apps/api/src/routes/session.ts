import type { FastifyInstance } from 'fastify';
import { allow, assertOwnSite, SESSION_COOKIE } from '../access.ts';
import type { ApiOptions } from '../server.ts';

const SESSION_SECONDS = 7 * 24 * 3600;
const tags = ['Dashboard'];

export async function sessionRoutes(app: FastifyInstance, options: ApiOptions): Promise<void> {
  if (options.open) return;

  app.post('/api/session', {
    onRequest: allow('sign-in', options),
    schema: { tags, summary: 'Trade the admin token for a session cookie', security: [{ adminToken: [] }] },
    handler({ headers }, reply) {
      reply.setCookie(SESSION_COOKIE, String(Date.now() + SESSION_SECONDS * 1000), {
        signed: true,
        httpOnly: true,
        sameSite: 'strict',
        // The browser's own word for the scheme, which no proxy has to pass on.
        secure: headers.origin?.startsWith('https:') || headers['x-forwarded-proto'] === 'https',
        path: '/',
        maxAge: SESSION_SECONDS,
      });
      return reply.send({});
    },
  });

  app.delete('/api/session', { schema: { tags, summary: 'Sign out', security: [] } }, (request, reply) => {
    assertOwnSite(request);
    return reply.clearCookie(SESSION_COOKIE, { path: '/' }).send({});
  });
}
