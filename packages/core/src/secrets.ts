import { hash, timingSafeEqual } from 'node:crypto';

/** Compares in constant time. Hashing first hides the secret's length too. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}

export function hasBearer(authorization: string | string[] | undefined, secret: string): boolean {
  const token = typeof authorization === 'string' ? /^bearer +(.+)$/i.exec(authorization)?.[1] : undefined;
  return token !== undefined && sameSecret(token, secret);
}
