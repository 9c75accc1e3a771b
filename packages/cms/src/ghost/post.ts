import { type DocumentEvent, toVersion } from '@reembed/core';
import { toText } from '@reembed/rich-text';
import type { Json } from '../request.ts';

const GATED_CARD = /<!--\s*kg-gated-block:begin(?!\s+nonMember:true).*?(<!--kg-gated-block:end-->|$)/gs;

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
    mirror: () => (removed ? { action: 'delete' } : { action: 'put', rows: [{ fields: asVisitorsSeeIt(post) }] }),
  };
}

/** A public post can hold cards for members only. Only its HTML marks them, so its other forms are redone or dropped. */
function asVisitorsSeeIt(post: Json): Json {
  if (typeof post.html !== 'string') return post;
  const html = post.html.replace(GATED_CARD, '');
  if (html.length === post.html.length) return post;
  const plaintext = toText(html, 'html');
  return { ...post, html, plaintext, excerpt: post.custom_excerpt, lexical: undefined, mobiledoc: undefined };
}
