import { InputError } from '@reembed/core';
import { z } from 'zod';
import type { TraceEvent } from '../events.ts';
import { parseTime, type TimeUnit } from './time.ts';

export interface TraceOptions {
  timeField?: string | undefined;
  idField?: string | undefined;
  /** The unit of times that are numbers; milliseconds by default. */
  timeUnit?: TimeUnit | undefined;
}

/** The key, or the column's position, that holds each part of an event. */
export type Fields = Record<'time' | 'id', string> & Record<'collection' | 'text' | 'patches', string | undefined>;

/** Best first: beside `doc`, an `id` is the event's own. */
const TIME_NAMES = ['t', 'time', 'timestamp', 'ts', 'at', 'received_at', 'updated_at', 'created_at'];
const ID_NAMES = ['doc', 'document', 'document_id', 'doc_id', 'id'];

const offset = z.int().nonnegative();
const patchesSchema = z.array(z.tuple([offset, offset, z.string()]));
const bare = (name: string) => name.toLowerCase().replace(/[\s_"@-]/g, '');

/** Finds the fields among `names`, whatever their case and spacing. */
export function findFields(names: string[], options: TraceOptions): Fields | undefined {
  const find = (wanted: string[]) =>
    wanted.map((name) => names.find((given) => bare(given) === bare(name))).find((given) => given !== undefined);
  const time = find(options.timeField ? [options.timeField] : TIME_NAMES);
  const id = find(options.idField ? [options.idField] : ID_NAMES);
  if (time === undefined || id === undefined) return undefined;
  return { time, id, collection: find(['collection']), text: find(['text', 'content']), patches: find(['patches']) };
}

export function fieldsWanted({ timeField, idField }: TraceOptions): string {
  return (
    `a time (${timeField ?? TIME_NAMES.join(', ')}) and a document (${idField ?? ID_NAMES.join(', ')}). ` +
    'Name other fields with --time-field and --id-field.'
  );
}

export const badLine = (line: number, problem: string) => new InputError(`Line ${line} of the trace ${problem}`);

export function toEvent(
  record: Record<string, unknown>,
  fields: Fields,
  line: number,
  { timeUnit = 'ms' }: TraceOptions,
): TraceEvent {
  const givenTime = record[fields.time];
  const time = parseTime(givenTime, timeUnit);
  if (time === undefined) {
    const shown = JSON.stringify(givenTime ?? '').slice(0, 40);
    throw badLine(
      line,
      `has the time ${shown}. Write milliseconds (or give --time-unit), or ISO 8601 such as 2026-03-01T09:30:00Z.`,
    );
  }
  const givenId = record[fields.id];
  if (Number.isInteger(givenId) && !Number.isSafeInteger(givenId)) {
    throw badLine(line, 'has an id too large for a JSON number. Write it as a string.');
  }
  const id = typeof givenId === 'string' || typeof givenId === 'number' ? String(givenId).trim() : '';
  if (id === '') throw badLine(line, 'names no document.');

  const collection = fields.collection && record[fields.collection];
  const text = fields.text === undefined ? undefined : (record[fields.text] ?? undefined);
  if (text !== undefined && typeof text !== 'string') throw badLine(line, 'has text that is not a string.');
  const patches = fields.patches && record[fields.patches];
  return {
    id: collection ? `${collection}\0${id}` : id,
    time,
    text,
    patches: patches ? toPatches(patches, line) : undefined,
    line,
  };
}

function toPatches(value: unknown, line: number) {
  try {
    return patchesSchema.parse(typeof value === 'string' ? JSON.parse(value) : value);
  } catch {
    throw badLine(line, 'has patches that are not a list of [position, deleteCount, insertedText].');
  }
}
