import { createHmac } from 'node:crypto';

/** HMAC-SHA256 of the parts in order, without joining them into a copy. */
export function hmac(
  key: string | Buffer,
  parts: (string | Buffer)[],
  encoding: 'hex' | 'base64' | 'base64url',
): string {
  const mac = createHmac('sha256', key);
  for (const part of parts) mac.update(part);
  return mac.digest(encoding);
}

/**
 * Whether a signature's time, in epoch milliseconds, is near enough to now. The default outlasts Sanity's half hour of
 * retries, which may keep their first signature.
 */
export function isRecent(time: number, tolerance = 3_600_000): boolean {
  return Math.abs(Date.now() - time) <= tolerance;
}
