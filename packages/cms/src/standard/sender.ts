import { isRecord, type Sender, sameSecret, toVersion, type WebhookRequest } from '@reembed/core';
import { contentTypeOf, effectOf, isPing, versionOf } from '../generic/event.ts';
import { isRecent } from '../hmac.ts';
import { header, jsonBody, optionalString } from '../request.ts';
import { standardSignature } from './signature.ts';

const TOLERANCE = 5 * 60_000;

export function verifyStandard(request: WebhookRequest, secret: string): boolean {
  const id = header(request, 'webhook-id');
  const seconds = header(request, 'webhook-timestamp');
  const signatures = header(request, 'webhook-signature');
  if (!id || !seconds || !signatures || !isRecent(Number(seconds) * 1000, TOLERANCE)) return false;
  const expected = standardSignature(secret, id, seconds, request.body);
  return signatures.split(' ').some((signature) => sameSecret(signature, expected));
}

export const standard: Sender = {
  verify: verifyStandard,
  parse(request) {
    const body = jsonBody(request);
    const type = optionalString(body.type, 'type');
    if (isPing(type)) return [];
    const data = isRecord(body.data) ? body.data : body;
    return [
      {
        id: data.id,
        contentType: contentTypeOf(type),
        type,
        eventId: header(request, 'webhook-id'),
        payload: body,
        sentAt: toVersion(body.timestamp),
        ...effectOf(type, data, versionOf(data)),
      },
    ];
  },
};
