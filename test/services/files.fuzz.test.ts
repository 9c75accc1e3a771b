import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { openExport } from '@reembed/cms';
import { InputError } from '@reembed/core';
import { readTrace } from '@reembed/simulator';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentfulExport, ghostExport, jsonLines, saved } from '../../packages/cms/src/exports.fixture.ts';

const SYNTAX = [...'"\\,;:{}[]\r\n\t 0-.e\0\ufeff', 'null', '1e999', '"id"', '"__proto__"'].map((text) =>
  Buffer.from(text),
);
/** What the runtime says when a reader trips over a value that it did not expect. */
const SLIP = /Cannot (read propert|destructure|convert)|is not (a function|iterable)|Invalid (time|array)|call stack/;
const DRAFT = 'UnpublishedWords';

/** One of these files, with a few runs of bytes removed, or replaced by syntax or by noise. */
function damaged(files: string[]) {
  const edit = fc.tuple(fc.nat(), fc.nat(8), fc.oneof(fc.constantFrom(...SYNTAX), fc.uint8Array({ maxLength: 3 })));
  const file = fc.constantFrom(...files, gzipSync(files[0]));
  return fc.tuple(file, fc.array(edit, { minLength: 1, maxLength: 2 })).map(([file, edits]) => {
    const bytes = [...Buffer.from(file)];
    for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
    return Buffer.from(bytes);
  });
}

async function expectSoundOrRefused(files: string[], read, isSound) {
  const path = await saved('');
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(files), async (bytes) => {
    await writeFile(path, bytes);
    const result = await read(path).catch((error) => error);
    outcomes.add(Array.isArray(result));
    if (Array.isArray(result)) return result.every(isSound);
    expect(result).toBeInstanceOf(InputError);
    expect(result.message).not.toMatch(SLIP);
    expect(result.message).not.toContain(DRAFT);
  });
  await fc.assert(property, { seed: 6, numRuns: 400 });
  expect(outcomes).toEqual(new Set([true, false]));
}

test('a damaged export gives documents with ids, or a refusal that quotes no text', () => {
  const documents = ['a', 'b'].map((id) => ({ id, title: DRAFT }));
  return expectSoundOrRefused(
    [
      jsonLines(documents),
      jsonLines(documents.map(({ id, title }) => ({ _id: id, _type: 'post', title }))),
      jsonLines(documents.map(({ id, title }) => ({ id, version: 2, data: { title } }))),
      JSON.stringify(documents),
      ghostExport(documents),
      contentfulExport(documents),
    ],
    async (path) => Array.fromAsync((await openExport(path, { id: 'id' })).read()),
    ({ id, version }) => typeof id === 'string' && id !== '' && !Number.isNaN(version),
  );
});

test('a damaged trace gives events with ids and times, or a refusal', () =>
  expectSoundOrRefused(
    [
      jsonLines([1, 2].map((t) => ({ t, doc: 'a', text: 'Some words' }))),
      't,doc\n1000.5,é\n2000,"7"\n',
      'Edits\r\ntime;id\r\n2026-01-02 03:04:05,678+01;a\r\n2026-01-02T03:04:06Z;b\r\n',
    ],
    async (path) => (await Array.fromAsync(readTrace(path))).flat(),
    ({ id, time }) => typeof id === 'string' && id !== '' && Number.isFinite(time),
  ));
