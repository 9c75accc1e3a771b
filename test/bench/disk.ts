import { closeSync, fdatasyncSync, mkdtempDisposableSync, openSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'es-toolkit';

/** What a durable commit waits for on the disk that the servers use: one page, overwritten and flushed. */
export function flushMilliseconds(): number {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'reembed-disk-'));
  const file = openSync(join(folder.path, 'page'), 'w');
  const page = Buffer.alloc(8192);
  const times = Array.from({ length: 100 }, () => {
    const start = performance.now();
    writeSync(file, page, 0, page.length, 0);
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return median(times);
}
