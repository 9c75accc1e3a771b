import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@reembed/core';
import { extract } from 'tar-stream';

/** Characters in one document. It bounds the memory that reading takes. */
export const LARGEST_RECORD = 64 * 1024 * 1024;
const SANITY_DATA = /(^|\/)data\.ndjson$/;

export type Progress = (bytesRead: number) => void;

/** A file's text, taken out of gzip and of Sanity's tar. Each call of the result reads it afresh. */
export async function openText(path: string): Promise<(onProgress?: Progress) => AsyncIterable<string>> {
  const start = await headOf(createReadStream(path));
  if (start.toString('latin1', 0, 4) === 'PK\x03\x04') throw new InputError('it is a zip archive; unpack it first');
  const unzipped = (onProgress?: Progress): Readable => {
    const file = createReadStream(path);
    // Paused, the listener does not start the flow before the reader is there.
    file.pause().on('data', () => onProgress?.(file.bytesRead));
    return start[0] === 0x1f && start[1] === 0x8b ? pipeline(file, createGunzip(), () => {}) : file;
  };
  const head = await headOf(unzipped());
  const isTar = /^ustar[\0 ]/.test(head.toString('latin1', 257, 263)) && head.includes(0);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[head.toString('hex', 0, 2)] ?? 'utf-8';
  return (onProgress) => decode(isTar ? sanityData(unzipped(onProgress)) : unzipped(onProgress), encoding);
}

async function headOf(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  for await (const piece of bytes) return piece;
  return Buffer.alloc(0);
}

/** Reads past the data to the archive's end, so that a cut download is noticed. */
async function* sanityData(archive: Readable): AsyncGenerator<Buffer> {
  const entries = extract();
  pipeline(archive, entries as unknown as NodeJS.WritableStream, () => {});
  let found = false;
  for await (const entry of entries) {
    const isData: boolean = !found && SANITY_DATA.test(entry.header.name);
    found ||= isData;
    for await (const piece of entry) if (isData) yield piece as Buffer;
  }
  if (!found) throw new InputError("the archive holds no data.ndjson, as Sanity's export does");
}

async function* decode(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const piece of bytes) yield decoder.decode(piece, { stream: true });
  yield decoder.decode();
}
