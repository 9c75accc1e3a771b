import { type Sender, toVersion } from '@reembed/core';
import { asObject, asString, eventIdOf, jsonBody, verifyBearer } from '../request.ts';

/** Reads what the snippet in ./snippet.ts sends. */
export const wordpress: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = jsonBody(request);
    const type = asString(body.event, 'event');
    const post = asObject(body.post, 'post');
    const contentType = asString(post.type, 'post.type');
    if (contentType === 'revision') return [];
    const removed = type === 'deleted' || asString(post.status, 'post.status') !== 'publish' || Boolean(post.protected);
    return [
      {
        id: post.id,
        contentType,
        type,
        eventId: eventIdOf(body.eventId),
        version: toVersion(body.time),
        removed,
        payload: body,
        mirror: () => (removed ? { action: 'delete' } : { action: 'put', rows: [{ fields: post }] }),
      },
    ];
  },
};
