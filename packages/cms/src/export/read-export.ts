import { stat } from 'node:fs/promises';
import type { DocumentEvent } from '@reembed/core';
import { canonicalId, InputError, isRecord, type MirrorChange, messageOf, parseJson, toVersion } from '@reembed/core';
import { openText, type Progress } from './file.ts';
import { linesOf } from './json-lines.ts';
import { valuesAt } from './json-tree.ts';
import { ghostPost, type KeyFields, recordEvent } from './record.ts';

export interface ExportedDocument extends Pick<DocumentEvent, 'version' | 'contentType' | 'collection'> {
  id: string;
  /** `undefined` where the file holds only a draft of a document that may be published. */
  change: MirrorChange | undefined;
}

export interface ExportFile {
  bytes: number;
  /** Epoch milliseconds. The file's own time, until a read finds one that the export states. */
  madeAt: number;
  /** Reads the file afresh, a document at a time. Throws at the first fault, which may be at the very end. */
  read(onProgress?: Progress): AsyncGenerator<ExportedDocument>;
}

/** Contentful's entries, Ghost's posts and its time, or the items of a plain array. */
const WANTED = /^((entries|items)\.)?\d+$|^(db\.\d+\.)?((data\.)?(posts|pages)\.\d+|meta\.exported_on)$/;
const EXPORT_START = /^\{\s*"(db|meta|data|posts|contentTypes|tags|editorInterfaces|entries|sys|items)"/;
const LONGEST_FIRST_LINE = 1024 * 1024;

/** Opens a Contentful, Sanity or Ghost export, or JSON Lines. The format is told by the content. */
export async function openExport(path: string, keys: KeyFields): Promise<ExportFile> {
  const explain = (error: unknown): never => {
    throw new InputError(`Cannot import ${path}: ${causeOf(error)}`);
  };
  const stats = await stat(path).catch(explain);
  if (!stats.isFile()) explain('it is not a regular file. It is read twice, so a pipe will not do');
  const texts = await openText(path).catch(explain);
  const byLine = await isJsonLines(path, texts()).catch(explain);

  const file: ExportFile = {
    bytes: stats.size,
    madeAt: stats.mtimeMs,
    async *read(onProgress) {
      try {
        if (byLine) {
          for await (const { number, text } of linesOf(texts(onProgress))) {
            yield* documentAt(`line ${number}`, () => recordEvent(parseJson(text), keys));
          }
          return;
        }
        for await (const { path, value } of valuesAt(texts(onProgress), WANTED)) {
          if (path.endsWith('exported_on')) file.madeAt = toVersion(value) ?? file.madeAt;
          else yield* documentAt(path, () => (path.includes('data.') ? ghostPost(value) : recordEvent(value, keys)));
        }
      } catch (error) {
        explain(error);
      }
    },
  };
  return file;
}

function documentAt(place: string, read: () => DocumentEvent | undefined): ExportedDocument[] {
  try {
    const event = read();
    if (!event) return [];
    const { version, contentType, collection } = event;
    return [{ id: canonicalId(event.id, 'text'), version, contentType, collection, change: event.mirror?.() }];
  } catch (error) {
    throw new InputError(`${place}: ${messageOf(error)}`);
  }
}

/** An export may be one enormous line, so only a short first line is parsed. A longer one is judged by its start. */
async function isJsonLines(path: string, texts: AsyncIterable<string>): Promise<boolean> {
  const named = /\.(jsonl|ndjson|tar|tgz)(\.gz)?$/i.test(path);
  let head = '';
  for await (const text of texts) {
    head = (head + text).trimStart();
    if (/[\r\n]/.test(head) || head.length > LONGEST_FIRST_LINE) break;
  }
  const [line = ''] = head.split(/[\r\n]/, 1);
  if (line.startsWith('[')) return false;
  try {
    const first = parseJson(line);
    const lists = isRecord(first) && !first.id && !first._id ? [first.db, first.entries, first.items, first.posts] : [];
    return !lists.some(Array.isArray) && !(isRecord(first) && first.meta && first.data && !first.id);
  } catch {
    return named || line === '' || (line.length > LONGEST_FIRST_LINE && !EXPORT_START.test(line));
  }
}

function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'there is no such file';
  if (code === 'Z_BUF_ERROR') return 'the archive is cut short';
  return code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? 'it is not UTF-8, or it is cut short' : messageOf(error);
}
