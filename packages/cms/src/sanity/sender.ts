import { type Sender, sameSecret, toVersion } from '@reembed/core';
import { hmac, isRecent } from '../hmac.ts';
import { header, jsonBody } from '../request.ts';
import { documentEvent } from './document.ts';

const SIGNATURE = /^t=(\d+)[, ]+v1=([^, ]+)$/;
const OPERATIONS = ['create', 'update', 'delete'];

export const sanity: Sender = {
  // `@sanity/webhook` checks no age, and does not compare in constant time.
  verify(request, secret) {
    const [, time, signature] = SIGNATURE.exec(header(request, 'sanity-webhook-signature') ?? '') ?? [];
    if (!signature || !isRecent(Number(time))) return false;
    return sameSecret(signature, hmac(secret, [`${time}.`, request.body], 'base64url'));
  },
  parse(request) {
    const body = jsonBody(request);
    body._id ??= header(request, 'sanity-document-id');
    // Headers are not signed, so the body has the first word.
    const type = OPERATIONS.find((operation) => operation === body.op) ?? header(request, 'sanity-operation');
    const event = documentEvent(body, type === 'delete');
    if (!event) return [];
    const version = event.version ?? toVersion(header(request, 'sanity-transaction-time'));
    return [{ ...event, type, version, eventId: header(request, 'idempotency-key') }];
  },
};
