import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, messageOf, UserError } from '@reembed/core';
import { inTimeOrder, OutOfOrderError, type Trace, type TraceEvent } from '../events.ts';
import { readCsv } from './csv.ts';
import type { TraceOptions } from './fields.ts';
import { readJsonLines } from './json-lines.ts';

const GZIP_MAGIC = 0x1f;
const HEAD_LENGTH = 8192;

/** Streams the events of a file, or of standard input for `-`. The format is told by the content, not the name. */
export async function* readTrace(path: string, options: TraceOptions = {}): AsyncGenerator<TraceEvent[]> {
  try {
    const [[start], file] = await peek<Buffer>(path === '-' ? process.stdin : createReadStream(path), 1);
    const bytes = start?.[0] === GZIP_MAGIC ? pipeline(file, createGunzip({ chunkSize: 65_536 }), () => {}) : file;
    const [pieces, texts] = await peek(decode(bytes), HEAD_LENGTH);
    const head = pieces.join('');
    if (/^\s*(\{|\[\s*\{|$)/.test(head)) yield* readJsonLines(texts, options);
    else yield* readCsv(texts, head, options);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const encoding = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new InputError(`Cannot read ${path}: ${encoding ? 'it is not UTF-8. Save it as UTF-8.' : messageOf(error)}`);
  }
}

/** Gives `consume` the trace as a stream. If a file proves to be out of order, starts again with it sorted in memory. */
export async function withTrace<T>(path: string, options: TraceOptions, consume: (trace: Trace) => Promise<T>) {
  try {
    return await consume(readTrace(path, options));
  } catch (error) {
    if (!(error instanceof OutOfOrderError) || path === '-' || !(await stat(path)).isFile()) throw error;
    return await consume([inTimeOrder((await Array.fromAsync(readTrace(path, options))).flat())]);
  }
}

async function* decode(bytes: AsyncIterable<Buffer>) {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const piece of bytes) yield decoder.decode(piece, { stream: true });
  yield decoder.decode();
}

/** The first pieces of `source`, up to `length` in all, and the whole of it still to be read. */
async function peek<T extends { length: number }>(source: AsyncIterable<T>, length: number) {
  const iterator = source[Symbol.asyncIterator]();
  const first: T[] = [];
  for (let taken = 0; taken < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    first.push(value);
    taken += value.length;
  }
  async function* whole() {
    try {
      yield* first;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [first, whole()] as const;
}
