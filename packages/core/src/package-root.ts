import { dirname } from 'node:path';
import { dir } from 'empathic/find';

/** The folder that holds `migrations` and `dist`, whether this code runs from the source or from the bundle. */
export function packageRoot(): string {
  const migrations = dir('migrations', { cwd: import.meta.dirname });
  if (!migrations) throw new Error('the reembed package is incomplete: its migrations folder is missing');
  return dirname(migrations);
}
