import { timingSafeEqual } from 'node:crypto';

/** Compares in constant time. A guess of the wrong length takes as long as any other. */
export function sameSecret(given: string, expected: string): boolean {
  const [guess, secret] = [Buffer.from(given), Buffer.from(expected)];
  const isAsLong = guess.length === secret.length;
  return timingSafeEqual(isAsLong ? guess : secret, secret) && isAsLong;
}

export function hasBearer(authorization: string | string[] | undefined, secret: string): boolean {
  const token = typeof authorization === 'string' ? /^bearer +(.+)$/i.exec(authorization)?.[1] : undefined;
  return token !== undefined && sameSecret(token, secret);
}
