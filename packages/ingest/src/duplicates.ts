import { hash } from 'node:crypto';
import { type DocumentEvent, type HookConfig, isRecord, valueAt } from '@reembed/core';
import type { DuplicateLayer } from '@reembed/savings';
import type { Target } from './route.ts';

export interface DuplicateKey {
  layer: DuplicateLayer;
  key: string;
}

interface Delivery {
  hookName: string;
  settings: HookConfig['duplicates'];
  /** The hash of the request's body, worked out once and only if needed. */
  bodyHash(): string;
}

/**
 * The keys by which a repeat of this event would be known, cheapest first. Content alone proves nothing, since text
 * can go A, B, A and a payload may hold only an id: a fingerprint or a body counts only if it covers the event's own
 * time or version.
 */
export function duplicateKeys(
  { hookName, settings, bodyHash }: Delivery,
  event: DocumentEvent,
  target: Target,
): DuplicateKey[] {
  const keys: DuplicateKey[] = [];
  const add = (layer: DuplicateLayer, value: unknown) => {
    const scope = [layer, hookName, target.ledgerName, target.id, event.type, value];
    keys.push({
      layer,
      key: hash('sha256', JSON.stringify(scope, typeof value === 'string' ? undefined : sortKeys), 'base64url'),
    });
  };

  if (event.eventId !== undefined) add('eventId', event.eventId);
  if (target.isMirror) return keys;

  const stamps = settings.stamps
    .concat(event.stamps ?? [])
    .filter((path) => (valueAt(event.payload, path) ?? '') !== '');
  if (stamps.length === 0) return keys;
  const fields =
    (event.type !== undefined && Object.hasOwn(settings.fingerprint, event.type) && settings.fingerprint[event.type]) ||
    settings.fingerprint['*'];
  if (fields?.some((field) => stamps.some((stamp) => `${stamp}.`.startsWith(`${field}.`)))) {
    add(
      'fingerprint',
      fields.map((field) => valueAt(event.payload, field)),
    );
  }
  // One body can hold several edits of a document.
  add('body', `${bodyHash()}${JSON.stringify(stamps.map((stamp) => valueAt(event.payload, stamp)))}`);
  return keys;
}

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
