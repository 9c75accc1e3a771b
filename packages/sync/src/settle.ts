import type { CollectionConfig } from '@reembed/core';
import type { ClaimedDocument } from '@reembed/ledger';
import { clamp } from 'es-toolkit';

export interface Doubts {
  /** The age of the oldest transaction that was writing to the source just before the read. */
  openWriteAge: number;
  /** The source gave an older version than an event named. */
  behind: boolean;
}

/** When to read a document again, in case its edit had not reached the source; undefined once it must have. */
export function nextRead(
  { readAt, lastAt }: Pick<ClaimedDocument, 'readAt' | 'lastAt'>,
  { settle, maxSettle }: CollectionConfig['debounce'],
  { openWriteAge, behind }: Doubts,
): number | undefined {
  if (lastAt === null) return undefined;
  const age = readAt - lastAt;
  // One more millisecond, so that rounding cannot make the next read a hair too early.
  if (age < settle) return lastAt + settle + 1;
  if (age >= maxSettle || !(behind || openWriteAge >= age)) return undefined;
  return readAt + clamp(age / 4, 500, 60_000);
}
