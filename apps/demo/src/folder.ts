import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { type Logger, UserError } from '@reembed/core';
import { watch } from 'chokidar';
import { decodeBuffer } from 'encoding-sniffer';
import PQueue from 'p-queue';
import type { Article, DemoCms } from './cms.ts';

const MARKDOWN = /\.(md|mdx|markdown)$/i;
const HIDDEN = /(^|[\\/])(\.|node_modules($|[\\/]))/;
/** The watcher reports one change in 50 ms at most, so a file is read only once that time has passed. */
const WRITE_SETTLED = { stabilityThreshold: 60, pollInterval: 20 };

export async function assertFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) throw new UserError(`${folder} is not a folder`);
}

async function readArticle(root: string, id: string): Promise<Article> {
  const bytes = await readFile(join(root, id));
  // A byte order mark overrules the default.
  const text = decodeBuffer(bytes, { defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252', maxBytes: 4 });
  const body = text.replace(/\r\n?/g, '\n');
  return { id, body, title: /^# +(.+)/m.exec(body)?.[1] ?? basename(id) };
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

  const watcher = watch(root, {
    awaitWriteFinish: WRITE_SETTLED,
    ignored: (path, stats) => HIDDEN.test(relative(root, path)) || (stats?.isFile() === true && !MARKDOWN.test(path)),
  });
  watcher.on('error', (err) => log.warn({ err }, 'a file cannot be watched'));
  watcher.on('all', (event, path) => {
    if (event.endsWith('Dir') || !MARKDOWN.test(path)) return;
    const [id, isFirstLoad] = [relative(root, path), isLoading && event === 'add'];
    inOrder
      .add(async () => {
        if (event === 'unlink') return cms.remove(id);
        const article = await readArticle(root, id);
        if (!isFirstLoad) return cms.save(article);
        await cms.store(article);
        ids.push(id);
      })
      .catch((err: unknown) => log.warn({ err, file: id }, 'a file was skipped'));
  });

  // `events.once` would give up at the first file that cannot be watched.
  await new Promise<void>((ready) => watcher.once('ready', ready));
  isLoading = false;
  await inOrder.onIdle();
  return { ids, stop: () => watcher.close().then(() => inOrder.onIdle()) };
}
