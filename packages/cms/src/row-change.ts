import { type DocumentEvent, InputError, isRecord, toVersion } from '@reembed/core';
import { asObject, asString, type Json } from './request.ts';

export function tableName(schema: unknown, table: unknown): string {
  return `${asString(schema, 'the schema')}.${asString(table, 'the table')}`;
}

/** The events for a row that was inserted, updated or deleted. A changed id also removes the old one. */
export function rowChange(event: Omit<DocumentEvent, 'id'>, before: unknown, after: unknown): DocumentEvent[] {
  const gone = (row: Json) => ({ ...event, id: row.id, rows: [row], removed: true });
  if (event.type === 'DELETE') return [gone(asObject(before, 'the old row'))];
  if (!isRecord(after)) throw new InputError('the new row must be a JSON object');
  const version = toVersion(after.updated_at ?? after.updatedAt);
  const current = { ...event, id: after.id, rows: [before, after].filter(isRecord), version, removed: false };
  return isRecord(before) && before.id !== undefined && before.id !== after.id ? [gone(before), current] : [current];
}
