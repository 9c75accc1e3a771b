import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { AT, contentfulExport, ghostExport, jsonLines, sanityExport, saved } from '../exports.fixture.ts';
import { openExport } from './read-export.ts';

async function read(content, name?, keys = { id: 'id' }) {
  return Array.fromAsync((await openExport(await saved(content, name), keys)).read());
}
const titles = async (...file) =>
  (await read(...file)).map(({ id, change }) => [id, change?.rows?.[0].fields.title ?? change?.action]);

const TITLE = 'Marée\u2028潮 🌊';
const documents = [
  { id: 'a', title: TITLE },
  { id: 'b', title: 'B' },
];
const TEXTS = {
  ghost: ghostExport(documents),
  contentful: contentfulExport(documents),
  sanity: jsonLines(documents.map(({ id, title }) => ({ _id: id, _type: 'post', title }))),
  lines: jsonLines(documents),
  events: jsonLines(documents.map(({ id, title }) => ({ id, data: { title } }))),
  array: JSON.stringify(documents),
};

describe.each(Object.entries(TEXTS))('%s', (_, text) => {
  test.each([
    ['as written', text],
    ['with a BOM', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with blank lines', `\n \n${text.replaceAll('\n', '\n\n')}\n`],
    ['with no last newline', text.trimEnd()],
    ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['gzipped', gzipSync(text)],
  ])('%s', async (_, content) => {
    expect(await titles(content)).toEqual([
      ['a', TITLE],
      ['b', 'B'],
    ]);
  });

  test('cut anywhere within a record, it is refused', async () => {
    for (let end = 1; end < text.length - 1; end += 7) {
      if (text[end] === '\n' || text[end - 1] === '\n') continue;
      await expect(read(text.slice(0, end))).rejects.toThrow('Cannot import');
    }
  });
});

test("Sanity's archive gives its published documents, and is refused when cut after them", async () => {
  const archive = await sanityExport([
    { _id: 'a', title: 'A' },
    { _id: 'drafts.a', title: 'Secret' },
    { _id: 'i', _type: 'sanity.imageAsset' },
  ]);
  expect(await read(archive)).toMatchObject([{ id: 'a', contentType: 'post', version: Date.parse(AT) }]);
  await expect(read(archive.subarray(0, -20))).rejects.toThrow('cut short');
});

test('what is not public gives no text', async () => {
  const secret = (id, rest) => ({ id, title: 'Secret', ...rest });
  const posts = [secret('a', { status: 'draft' }), secret('b', { visibility: 'members' })];
  expect(await titles(ghostExport(posts))).toEqual([
    ['a', 'delete'],
    ['b', 'delete'],
  ]);
  expect(await titles(jsonLines(posts))).toEqual([
    ['a', 'delete'],
    ['b', 'delete'],
  ]);
  const entries = [
    secret('never', { sys: { publishedVersion: undefined } }),
    secret('archived', { sys: { archivedVersion: 5 } }),
    secret('changed', { sys: { version: 6 } }),
    { id: 'delivered', title: 'Open', sys: { version: undefined, publishedVersion: undefined, revision: 2 } },
  ];
  expect(await titles(contentfulExport(entries))).toEqual([
    ['never', 'delete'],
    ['archived', 'delete'],
    ['changed', undefined],
    ['delivered', 'Open'],
  ]);
});

test('documents larger than a read, and ids larger than a double, come through whole', async () => {
  const title = '潮'.repeat(1_500_000);
  const record = `{"id":9007199254740993,"title":"${title}"}`;
  for (const [content, name] of [
    [`${record}\n${record}`, 'a.jsonl'],
    [`[${record},${record}]`],
    [`${record}\n${record}`, 'a.json'],
  ]) {
    const found = await titles(content, name);
    expect(found.map(([id, text]) => [id, text === title])).toEqual(Array(2).fill(['9007199254740993', true]));
  }
});

test("a line's key and version are where the source says", async () => {
  const found = await read(jsonLines([{ sku: 'a', rev: 3 }]), 'a.jsonl', { id: 'sku', version: 'rev' });
  expect(found).toMatchObject([{ id: 'a', version: 3 }]);
});

test.each([
  ['{"id":1}\r\n\r\n{"id":2,"title":"Secret}\r\n', 'line 3: not valid JSON'],
  ['{"id":1}\n{"title":"Secret"}', 'line 2: it has no "id"'],
  ['[{"id":1},"Secret"]', '1: a document must be a JSON object'],
  [ghostExport([{ id: 'a', status: 'Published' }]), 'db.0.data.posts.0: status must be one of'],
  ['id,title\n1,Secret', 'neither valid JSON'],
  ['PK\x03\x04Secret', 'zip archive'],
  [Buffer.from('{"id":1,"title":"Secret é"}', 'latin1'), 'not UTF-8'],
  ['['.repeat(1000), 'nesting depth'],
])('%j is refused with its cause', async (content, cause) => {
  const error = await read(content).catch((error) => error);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain('Secret');
});
