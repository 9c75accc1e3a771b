import { escape as percentEncode } from 'node:querystring';
import { type Sender, sameSecret } from '@reembed/core';
import { hmac, isRecent } from '../hmac.ts';
import { asString, header, jsonBody } from '../request.ts';
import { entryEvent } from './entry.ts';

/** Other actions carry a draft, or leave what is published as it was. */
const PUBLIC_CHANGE = /^ContentManagement\.Entry\.(publish|unpublish|archive|delete)$/;

export const contentful: Sender = {
  verify(request, secret) {
    const signature = header(request, 'x-contentful-signature');
    const names = header(request, 'x-contentful-signed-headers')?.toLowerCase().split(',') ?? [];
    if (!signature || !isRecent(Number(header(request, 'x-contentful-timestamp')))) return false;
    const headers = names
      .map((name) => name.trim())
      .sort()
      .map((name) => `${name}:${header(request, name)?.trim() ?? ''}`);
    const [path = '', query] = request.url.split('?');
    const url = encodeURI(query ? `${path}?${percentEncode(query)}` : path);
    const signed = `${request.method}\n${url}\n${headers.join(';')}\n`;
    return sameSecret(signature, hmac(secret, [signed, request.body], 'hex'));
  },
  parse(request) {
    const type = asString(header(request, 'x-contentful-topic'), 'the X-Contentful-Topic header');
    const body = jsonBody(request);
    const action = PUBLIC_CHANGE.exec(type)?.[1];
    if (!action) return [];
    const eventId = header(request, 'x-contentful-idempotency-key');
    return [{ ...entryEvent(body, action !== 'publish'), type, eventId, stamps: ['sys.updatedAt'] }];
  },
};
