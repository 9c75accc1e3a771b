import { type DocumentEvent, toVersion } from '@reembed/core';
import { asString, type Json, optionalString } from '../request.ts';

const UNPUBLISHED_ID = /^(drafts|versions|_)\./;
const SYSTEM_TYPE = /^(sanity|system)\./;

/** Nothing for a draft, a release's version or Sanity's own records. Publishing deletes `drafts.ID`, not `ID`. */
export function documentEvent(document: Json, removed: boolean): DocumentEvent | undefined {
  const id = asString(document._id, '_id');
  const contentType = optionalString(document._type, '_type');
  if (UNPUBLISHED_ID.test(id) || SYSTEM_TYPE.test(contentType ?? '')) return undefined;
  return {
    id,
    contentType,
    version: toVersion(document._updatedAt),
    removed,
    payload: document,
    mirror: () => (removed ? { action: 'delete' } : { action: 'put', rows: [{ fields: document }] }),
  };
}
