import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { onTestFinished } from 'vitest';

export const AT = '2026-03-01T09:00:00.000Z';

export async function saved(content: string | Buffer, name = 'export'): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'reembed-export-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

export const jsonLines = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function ghostExport(posts: object[], exportedOn = Date.now()): string {
  const usual = { type: 'post', status: 'published', visibility: 'public', updated_at: AT };
  const data = { users: [{ id: 'u1', name: 'Secret' }], posts: posts.map((post) => ({ ...usual, ...post })) };
  return JSON.stringify({ db: [{ meta: { exported_on: exportedOn, version: '6.0.0' }, data }] });
}

export function contentfulExport(entries: { id: string; title: string; sys?: object }[]): string {
  const usual = { type: 'Entry', updatedAt: AT, version: 5, publishedVersion: 4, contentType: { sys: { id: 'post' } } };
  return JSON.stringify(
    {
      contentTypes: [{ sys: { id: 'post', type: 'ContentType' }, fields: [{ id: 'title' }] }],
      entries: entries.map(({ id, title, sys }) => ({
        sys: { ...usual, id, ...sys },
        fields: { title: { en: title } },
      })),
      locales: [{ code: 'en', default: true }],
    },
    null,
    2,
  );
}

export async function sanityExport(documents: object[]): Promise<Buffer> {
  const archive = pack();
  archive.entry({ name: 'production-export/assets.json' }, '{}');
  const lines = jsonLines(documents.map((document) => ({ _type: 'post', _updatedAt: AT, ...document })));
  archive.entry({ name: 'production-export/data.ndjson' }, lines);
  archive.entry({ name: 'production-export/images/a.png' }, Buffer.alloc(200_000, 0xff));
  archive.finalize();
  return gzipSync(await buffer(archive as AsyncIterable<Buffer>));
}
