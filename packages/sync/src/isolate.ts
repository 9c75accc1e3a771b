import { isUnavailable } from '@reembed/db';
import { shuffle } from 'es-toolkit';

/**
 * Runs `work` on all the items and, where it fails, on halves, so that one bad document fails alone. Returns those
 * that failed. When nothing succeeds the fault is no document's, and the rest are given up.
 */
export async function isolate<T>(items: T[], work: (some: T[]) => Promise<void>): Promise<Map<T, unknown>> {
  const failed = new Map<T, unknown>();
  const patience = Math.log2(items.length) + 6;
  const parts = items.length ? [items] : [];
  let failuresInARow = 0;

  for (let part = parts.pop(); part; part = parts.pop()) {
    try {
      await work(part);
      failuresInARow = 0;
    } catch (error) {
      if (isUnavailable(error) || ++failuresInARow > patience) part = part.concat(parts.splice(0).flat());
      else if (part.length > 1) {
        // Shuffled, so that the same bad documents cannot stand in front of the good ones at every attempt.
        const first = shuffle(part);
        parts.push(first.splice(first.length / 2), first);
        continue;
      }
      for (const item of part) failed.set(item, error);
    }
  }
  return failed;
}
