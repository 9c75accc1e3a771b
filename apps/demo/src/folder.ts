import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { type Logger, UserError } from '@reembed/core';
import { watch } from 'chokidar';
import { decodeBuffer } from 'encoding-sniffer';
import PQueue from 'p-queue';
import type { DemoCms } from './cms.ts';

const MARKDOWN = /\.(md|mdx|markdown)$/i;
const HIDDEN = /(^|[\\/])(\.|node_modules($|[\\/]))/;
/** The watcher reports one change in 50 ms at most, so a file is read only once that time has passed. */
const WRITE_SETTLED = { stabilityThreshold: 60, pollInterval: 20 };

export async function assertFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) throw new UserError(`${folder} is not a folder`);
}

/** Stores the folder's Markdown files, and from then on treats each file save as an edit. */
export async function watchFolder(
  cms: DemoCms,
  folder: string,
  log: Logger,
): Promise<{ ids: string[]; stop(): Promise<void> }> {
  const root = resolve(folder);
  const ids: string[] = [];
  const inOrder = new PQueue({ concurrency: 1 });
  let isLoading = true;

  async function read(id: string) {
    const body = decodeBuffer(await readFile(join(root, id)), { defaultEncoding: 'utf-8', maxBytes: 4 }).replace(
      /\r\n?/g,
      '\n',
    );
    return { id, body, title: /^# +(.+)/m.exec(body)?.[1] ?? basename(id) };
  }

  const watcher = watch(root, {
    awaitWriteFinish: WRITE_SETTLED,
    ignored: (path, stats) => HIDDEN.test(relative(root, path)) || (stats?.isFile() === true && !MARKDOWN.test(path)),
  });
  watcher.on('error', (err) => log.warn({ err }, 'a file cannot be watched'));
  watcher.on('all', (event, path) => {
    if (event.endsWith('Dir') || !MARKDOWN.test(path)) return;
    const [id, isFirstLoad] = [relative(root, path), isLoading && event === 'add'];
    if (isFirstLoad) ids.push(id);
    inOrder
      .add(async () =>
        event === 'unlink' ? cms.remove(id) : isFirstLoad ? cms.store(await read(id)) : cms.save(await read(id)),
      )
      .catch((err: unknown) => log.warn({ err, file: id }, 'a file was skipped'));
  });

  await once(watcher, 'ready');
  isLoading = false;
  await inOrder.onIdle();
  return { ids, stop: () => watcher.close().then(() => inOrder.onIdle()) };
}
