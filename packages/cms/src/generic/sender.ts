import { type DocumentEvent, parseJson, type Sender } from '@reembed/core';
import { asObject, eventIdOf, optionalString, readBatch, verifyBearer } from '../request.ts';
import { contentTypeOf, effectOf, versionOf } from './event.ts';

const TIMES = ['updatedAt', 'updated_at', 'timestamp', 'time', 'version'];

/** Edits can share a whole second, and a small `version` may be that of the payload's format. */
function isPreciseTime(value: unknown): boolean {
  return typeof value === 'number'
    ? value > 1e12 && value % 1000 !== 0
    : typeof value === 'string' && /:\d\d\.0*[1-9]/.test(value);
}

export const generic: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = parseJson(request.body);
    return Array.isArray(body) ? readBatch(body, genericEvent) : [genericEvent(body)];
  },
};

export function genericEvent(value: unknown): DocumentEvent {
  const event = asObject(value, 'an event');
  const type = optionalString(event.type, 'type');
  const { version, removed, mirror } = effectOf(type, event.data, versionOf(event));
  return {
    id: event.id,
    collection: optionalString(event.collection, 'collection'),
    contentType: contentTypeOf(type),
    type,
    eventId: eventIdOf(event.eventId),
    version,
    removed,
    payload: event,
    stamps: TIMES.filter((key) => isPreciseTime(event[key])),
    mirror,
  };
}
