import { InputError, type Sender, sameSecret } from '@reembed/core';
import { hmac, isRecent } from '../hmac.ts';
import { asObject, asString, header, jsonBody, optionalString } from '../request.ts';
import { postEvent } from './post.ts';

const SIGNATURE = /^sha256=([0-9a-f]+), *t=(\d+)$/;

export const ghost: Sender = {
  verify(request, secret) {
    const [, signature, time = ''] = SIGNATURE.exec(header(request, 'x-ghost-signature') ?? '') ?? [];
    if (!signature || !isRecent(Number(time))) return false;
    return sameSecret(signature, hmac(secret, [request.body, time], 'hex'));
  },
  parse(request) {
    const body = jsonBody(request);
    const type = optionalString(body.event, 'event');
    const kind = ['post', 'page'].find((key) => key in body);
    if (!kind && /^(post|page)\./.test(type ?? '')) throw new InputError('the event holds no post or page');
    if (!kind) return [];
    const change = asObject(body[kind], kind);
    const current = asObject(change.current ?? {}, `${kind}.current`);
    const previous = asObject(change.previous ?? {}, `${kind}.previous`);
    // On a delete `current` is empty, and `previous` is the whole post.
    const deleted = current.id === undefined || type?.endsWith('.deleted');
    if (!deleted) asString(current.status, `${kind}.current.status`);
    const post = deleted ? { ...previous, ...current, status: 'deleted' } : current;
    const wasPublished = deleted || previous.status === 'published' || type?.endsWith('.unpublished');
    return [{ ...postEvent(post, kind, wasPublished), type, payload: body }];
  },
};
