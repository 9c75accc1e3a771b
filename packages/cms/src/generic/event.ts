import { type DocumentEvent, isRecord, toVersion } from '@reembed/core';
import { asObject, type Json } from '../request.ts';

const REMOVAL = /(^|[._:/-])(deleted?|removed?|unpublish(ed)?)$/i;
/** Whatever is done to a draft, short of publishing it, leaves the published text as it was. */
const DRAFT = /(^|[._:/-])(draft(ed)?|auto_?saved?)([._:/-](?!(un)?publish)[a-z]+)?$/i;
const UNPUBLISHED = /^(draft|unpublished|private|scheduled|trash(ed)?|deleted)$/i;
const PING = /(^|[._:/-])(ping|test)$/i;

type Effect = Pick<DocumentEvent, 'version' | 'removed' | 'mirror'>;

export function versionOf(record: Json): number | undefined {
  return toVersion(record.version ?? record.updatedAt ?? record.updated_at);
}

/** What an event means where the user names the types: `article.deleted` removes, `article.draft` changes nothing. */
export function effectOf(type: string | undefined, data: unknown, version: number | undefined): Effect {
  if (type && DRAFT.test(type)) return { removed: false, mirror: () => undefined };
  if ((type && REMOVAL.test(type)) || isHidden(data))
    return { version, removed: true, mirror: () => ({ action: 'delete' }) };
  return { version, removed: false, mirror: () => ({ action: 'put', rows: [{ fields: asObject(data, 'data') }] }) };
}

/** Whether a document says of itself that it is a draft, or for members only. */
function isHidden(data: unknown): boolean {
  if (!isRecord(data)) return false;
  const says = (value: unknown, words: RegExp) => typeof value === 'string' && words.test(value.trim());
  return (
    [data.status, data._status].some((status) => says(status, UNPUBLISHED)) ||
    data.draft === true ||
    data.published === false ||
    says(data.visibility, /^(members|paid|tiers|private)$/i)
  );
}

export function isPing(type: string | undefined): boolean {
  return type !== undefined && PING.test(type);
}

/** `article` for `article.updated`. */
export function contentTypeOf(type: string | undefined): string | undefined {
  return type?.replace(/\.[^.]*$/, '');
}
