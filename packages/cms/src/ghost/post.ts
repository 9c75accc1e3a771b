import { type DocumentEvent, toVersion } from '@reembed/core';
import type { Json } from '../request.ts';

/** A post as it is now. Ghost keeps no draft beside a published post, so any post that is not public is a removal. */
export function postEvent(post: Json, contentType: string, wasPublished = false): DocumentEvent {
  const published = post.status === 'published';
  const removed = !published || (post.visibility ?? 'public') !== 'public';
  const time = toVersion(post.updated_at);
  return {
    id: post.id,
    contentType,
    // Times are whole seconds and a removal wins a tie, but a draft saved in the second of its publishing came first.
    version: time !== undefined && !published && !wasPublished ? time - 1 : time,
    removed,
    mirror: () => (removed ? { action: 'delete' } : { action: 'put', rows: [{ fields: post }] }),
  };
}
