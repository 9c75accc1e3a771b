import { type DocumentEvent, toVersion } from '@reembed/core';
import { asObject, type Json } from '../request.ts';

const REMOVAL = /(^|[._:/-])(deleted?|removed?|unpublish(ed)?)$/i;
const DRAFT = /(^|[._:/-])(draft(ed)?|auto_?saved?)([._:/-](created?|saved?|updated?))?$/i;
const PING = /(^|[._:/-])(ping|test)$/i;

export function versionOf(record: Json): number | undefined {
  return toVersion(record.version ?? record.updatedAt ?? record.updated_at);
}

/** What an event means where the user names the types: `article.deleted` removes, `article.draft` changes nothing. */
export function effectOf(type: string | undefined, data: unknown): Pick<DocumentEvent, 'removed' | 'mirror'> {
  if (type && DRAFT.test(type)) return { removed: false, mirror: () => undefined };
  if (type && REMOVAL.test(type)) return { removed: true, mirror: () => ({ action: 'delete' }) };
  return { removed: false, mirror: () => ({ action: 'put', rows: [{ fields: asObject(data, 'data') }] }) };
}

export function isPing(type: string | undefined): boolean {
  return type !== undefined && PING.test(type);
}

/** `article` for `article.updated`. */
export function contentTypeOf(type: string | undefined): string | undefined {
  return type?.replace(/\.[^.]*$/, '');
}
