import { type DocumentEvent, InputError, isRecord, type SourceConfig, toVersion, valueAt } from '@reembed/core';
import { exportedEntry } from '../contentful/entry.ts';
import { effectOf, versionOf } from '../generic/event.ts';
import { genericEvent } from '../generic/sender.ts';
import { postEvent } from '../ghost/post.ts';
import { asObject, type Json } from '../request.ts';
import { documentEvent } from '../sanity/document.ts';

export type KeyFields = Pick<SourceConfig, 'id' | 'version'>;

const GHOST_STATUSES: unknown[] = ['published', 'draft', 'scheduled', 'sent'];
const ENVELOPE = new Set(['id', 'collection', 'eventId', 'type', 'data', 'version', 'updatedAt', 'updated_at']);

/** The event that a record of an export stands for, told by its shape. Nothing for one that is no document. */
export function recordEvent(value: unknown, keys: KeyFields): DocumentEvent | undefined {
  const record = asObject(value, 'a document');
  if (isRecord(record.sys) && record.sys.type) return exportedEntry(record);
  if (record._id && record._type) return documentEvent(record, false);
  if (record.visibility && record.status && ('html' in record || 'plaintext' in record)) return ghostPost(record);
  if (isEnvelope(record)) return genericEvent(record);
  const id = valueAt(record, keys.id);
  if (id === undefined) throw new InputError(`it has no "${keys.id}"; if its key has another name, set source.id`);
  return {
    id,
    contentType: typeof record.type === 'string' ? record.type : undefined,
    ...effectOf(undefined, record, keys.version ? toVersion(valueAt(record, keys.version)) : versionOf(record)),
  };
}

export function ghostPost(value: unknown): DocumentEvent {
  const post = asObject(value, 'a post');
  // Any status but the first removes the post, so one that Ghost never writes is refused.
  if (!GHOST_STATUSES.includes(post.status)) throw new InputError(`status must be one of ${GHOST_STATUSES.join(', ')}`);
  return postEvent(post, post.type === 'page' || post.page ? 'page' : 'post');
}

/** An event as the generic sender takes it, rather than the document itself. */
function isEnvelope(record: Json): boolean {
  return (isRecord(record.data) || 'type' in record) && Object.keys(record).every((key) => ENVELOPE.has(key));
}
