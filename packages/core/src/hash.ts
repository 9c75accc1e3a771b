import { hash } from 'node:crypto';
import { formatUuid } from './keys.ts';

/** The first 128 bits of a SHA-256, spelled as a UUID so that Postgres stores it in 16 bytes. */
export function digest(text: string): string {
  return formatUuid(hash('sha256', text));
}
