import { unescape as percentDecode } from 'node:querystring';
import {
  type DocumentEvent,
  InputError,
  isRecord,
  parseJson,
  type Sender,
  toVersion,
  type WebhookRequest,
} from '@reembed/core';
import { contentTypeOf, effectOf, isPing, versionOf } from '../generic/event.ts';
import { asObject, asString, header, type Json, readBatch, verifyBearer } from '../request.ts';

const JSON_TYPE = /^$|[/+]json\s*(;|$)/i;

export const cloudevents: Sender = {
  verify: verifyBearer,
  parse: (request) => readBatch(eventsIn(request), toEvents),
};

function eventsIn(request: WebhookRequest): unknown[] {
  const mediaType = header(request, 'content-type')?.trim().toLowerCase() ?? '';
  if (!mediaType.startsWith('application/cloudevents')) return [binaryEvent(request, mediaType)];
  if (!JSON_TYPE.test(mediaType)) throw new InputError('only the JSON event format is supported', 415);
  const body = parseJson(request.body);
  if (!mediaType.startsWith('application/cloudevents-batch')) return [body];
  if (!Array.isArray(body)) throw new InputError('a batch must be a JSON array');
  return body;
}

function binaryEvent(request: WebhookRequest, mediaType: string): Json {
  const event: Json = {};
  for (const [name, value] of Object.entries(request.headers)) {
    if (!/^ce-[a-z\d]+$/.test(name) || typeof value !== 'string') continue;
    const unquoted = /^"(.*)"$/.exec(value)?.[1]?.replace(/\\(.)/g, '$1') ?? value;
    event[name.slice(3)] = percentDecode(unquoted);
  }
  if (!event.specversion) throw new InputError('expected ce-* headers, or Content-Type: application/cloudevents+json');
  event.data = dataIn(request.body, mediaType);
  return event;
}

function dataIn(bytes: Buffer, mediaType: unknown): unknown {
  return bytes.length > 0 && JSON_TYPE.test(typeof mediaType === 'string' ? mediaType : '')
    ? parseJson(bytes)
    : undefined;
}

function toEvents(value: unknown): DocumentEvent[] {
  const event = asObject(value, 'an event');
  if (!asString(event.specversion, 'specversion').startsWith('1.')) throw new InputError('specversion must be 1.0');
  const type = asString(event.type, 'type');
  const eventId = JSON.stringify([asString(event.source, 'source'), asString(event.id, 'id')]);
  if (isPing(type)) return [];
  if (typeof event.data_base64 === 'string') {
    event.data = dataIn(Buffer.from(event.data_base64, 'base64'), event.datacontenttype);
  }
  const data = isRecord(event.data) ? event.data : {};
  return [
    {
      id: event.subject ?? data.id,
      contentType: contentTypeOf(type),
      type,
      eventId,
      payload: event,
      sentAt: toVersion(event.time),
      ...effectOf(type, event.data, versionOf(data)),
    },
  ];
}
