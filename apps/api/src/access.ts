import { hasBearer, InputError } from '@reembed/core';
import type { FastifyRequest } from 'fastify';
import type { ApiOptions } from './server.ts';

export const SESSION_COOKIE = 'reembed_session';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/i;

/** A browser says which site a request comes from. Other clients say nothing, and no site can make them send one. */
export function assertOwnSite({ headers }: FastifyRequest): void {
  const { 'sec-fetch-site': site, origin, host, 'x-forwarded-host': forwardedHost = host } = headers;
  const isOwn = site
    ? site === 'same-origin' || site === 'none'
    : origin === undefined || URL.parse(origin)?.host === forwardedHost;
  if (!isOwn) throw new InputError('requests from other sites are refused', 403);
}

/** A site that points its own name at 127.0.0.1 counts as our origin, but cannot hide that name. */
export function assertLoopbackHost({ hostname }: FastifyRequest): void {
  if (!LOOPBACK.test(hostname)) throw new InputError('the demo answers only as localhost or 127.0.0.1', 403);
}

/** The `onRequest` hook for routes that need no token, since they are served on loopback alone. */
export async function allowLocal(request: FastifyRequest): Promise<void> {
  assertLoopbackHost(request);
  assertOwnSite(request);
}

/** The cookie holds its own expiry, signed with the admin token, so every api knows it and a new token ends it. */
function hasSession(request: FastifyRequest): boolean {
  const cookie = request.cookies[SESSION_COOKIE];
  return cookie !== undefined && Number(request.unsignCookie(cookie).value) > Date.now();
}

/** The `onRequest` hook that lets a role in. An admin may do all that the search token may. */
export function allow(role: 'admin' | 'search' | 'sign-in', { runtime, open }: ApiOptions) {
  if (open) return allowLocal;
  const { REEMBED_ADMIN_TOKEN: admin, REEMBED_SEARCH_TOKEN: search } = runtime.environment;
  const tokens = [admin, role === 'search' ? search : undefined].filter((token) => token !== undefined);

  return async (request: FastifyRequest): Promise<void> => {
    if (tokens.length === 0) throw new InputError('this route is off until REEMBED_ADMIN_TOKEN is set', 404);
    if (tokens.some((token) => hasBearer(request.headers.authorization, token))) return;
    // A session cannot renew itself. Nor can it spend by a GET, which over plain HTTP does not say what site sent it.
    const needsToken = role === 'sign-in' || (role === 'search' && request.method !== 'POST');
    if (!admin || needsToken || !hasSession(request)) throw new InputError('the token is missing or wrong', 401);
    assertOwnSite(request);
  };
}
