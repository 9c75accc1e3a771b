import { type DocumentEvent, parseJson, type Sender } from '@reembed/core';
import { asObject, eventIdOf, optionalString, verifyBearer } from '../request.ts';
import { contentTypeOf, effectOf, versionOf } from './event.ts';

export const generic: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = parseJson(request.body);
    return Array.isArray(body) ? body.map(genericEvent) : [genericEvent(body)];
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
    mirror,
  };
}
