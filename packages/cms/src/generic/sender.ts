import { type DocumentEvent, parseJson, type Sender, toVersion } from '@reembed/core';
import { asObject, optionalString, verifyBearer } from '../request.ts';

const REMOVAL = /(^|[._:/-])(deleted?|unpublish(ed)?)$/i;

export const generic: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = parseJson(request.body);
    return Array.isArray(body) ? body.map(toEvent) : [toEvent(body)];
  },
};

function toEvent(value: unknown): DocumentEvent {
  const event = asObject(value, 'an event');
  const type = optionalString(event.type, 'type');
  const removed = type !== undefined && REMOVAL.test(type);
  return {
    id: event.id,
    collection: optionalString(event.collection, 'collection'),
    type,
    eventId: typeof event.eventId === 'number' ? String(event.eventId) : optionalString(event.eventId, 'eventId'),
    version: toVersion(event.version ?? event.updatedAt ?? event.updated_at),
    removed,
    payload: event,
    mirror: () =>
      removed ? { action: 'delete' } : { action: 'put', rows: [{ fields: asObject(event.data, 'data') }] },
  };
}
