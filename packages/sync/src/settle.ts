import { type CollectionConfig, GONE } from '@reembed/core';
import type { ClaimedDocument } from '@reembed/ledger';
import type { SourceDocument } from '@reembed/sources';
import { clamp } from 'es-toolkit';
import type { Collection } from './pipeline.ts';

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

/** Whether the source has yet to show the version that an event named. */
export function isBehind(named: number | null, read: SourceDocument, { source, mayLag }: Collection): boolean {
  if (named === null) return false;
  // Reembed's own database cannot lag, so there a row that outlives its removal is another variant, or is back.
  if (named === GONE) return mayLag && read.rows.length > 0;
  const isVersioned = read.version !== undefined || source.version !== undefined;
  return isVersioned && (read.version ?? -Infinity) < named;
}
