/** A slow read is reused for this many times as long as it took. */
const REST = 10;
const LONGEST_REUSE = 30_000;

/**
 * Keeps a read that grows with the backlog from adding to it, however many pages are open. A slow read's last answer
 * is given at once, while the next one is fetched. One that takes under `cheap` milliseconds is never reused.
 */
export function rationed<T>(read: () => Promise<T>, cheap = 100): () => Promise<T> {
  let slow: { value: T; refreshAt: number; expiresAt: number } | undefined;
  let running: Promise<T> | undefined;

  async function refresh(): Promise<T> {
    const start = performance.now();
    try {
      const value = await read();
      const end = performance.now();
      const refreshAt = end + (end - start) * REST;
      slow = end - start < cheap ? undefined : { value, refreshAt, expiresAt: end + LONGEST_REUSE };
      return value;
    } catch (error) {
      slow = undefined;
      throw error;
    } finally {
      running = undefined;
    }
  }

  return async () => {
    const now = performance.now();
    const usable = slow && now < slow.expiresAt ? slow : undefined;
    if (usable && now < usable.refreshAt) return usable.value;
    running ??= refresh();
    if (!usable) return running;
    // The next caller meets the failure, since it leaves nothing to reuse.
    running.catch(() => {});
    return usable.value;
  };
}
