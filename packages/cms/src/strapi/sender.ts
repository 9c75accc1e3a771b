import { type Sender, toVersion } from '@reembed/core';
import { asObject, asString, cannotMirror, jsonBody, verifyBearer } from '../request.ts';

const mirror = cannotMirror('strapi');

export const strapi: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = jsonBody(request);
    const type = asString(body.event, 'event');
    if (!type.startsWith('entry.')) return [];
    const entry = asObject(body.entry, 'entry');
    // These two carry the old row, with `publishedAt` still set.
    const removed = type === 'entry.delete' || type === 'entry.unpublish';
    return [
      {
        // `entry.id` changes on every publish.
        id: entry.documentId,
        contentType: asString(body.uid ?? body.model, 'uid'),
        type,
        // The published row never reaches a draft's time.
        version: entry.publishedAt && !removed ? toVersion(entry.updatedAt) : undefined,
        removed,
        payload: body,
        stamps: type === 'entry.update' ? ['createdAt', 'entry.updatedAt'] : ['createdAt'],
        mirror,
      },
    ];
  },
};
