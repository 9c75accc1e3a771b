import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from './log.ts';

export interface Loop {
  /** Runs the next pass now, or right after the one in progress. */
  wake(): void;
  /** Aborts the pass's signal and waits for the pass to end. */
  stop(): Promise<void>;
}

export interface LoopOptions {
  name: string;
  log: Logger;
  /** Milliseconds between passes, unless a pass returns another wait. */
  every: number;
}

const SHORTEST_WAIT_AFTER_FAILURE = 1000;

/** Repeats a duty until stopped. A failed pass is logged and the loop goes on. */
export function startLoop({ name, log, every }: LoopOptions, pass: (stopped: AbortSignal) => Promise<unknown>): Loop {
  const stopped = new AbortController();
  let woken = new AbortController();

  async function run(): Promise<void> {
    while (!stopped.signal.aborted) {
      woken = new AbortController();
      let wait = every;
      try {
        const asked = await pass(stopped.signal);
        if (typeof asked === 'number') wait = asked;
      } catch (err) {
        if (!stopped.signal.aborted) log.warn({ err }, `${name} failed and will be tried again`);
        wait = Math.max(every, SHORTEST_WAIT_AFTER_FAILURE);
      }
      await sleep(wait, undefined, { signal: woken.signal }).catch(() => {});
    }
  }

  const running = run();
  return {
    wake: () => woken.abort(),
    stop() {
      stopped.abort();
      woken.abort();
      return running;
    },
  };
}
