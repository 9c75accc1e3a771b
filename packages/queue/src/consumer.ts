import { type Logger, type Loop, startLoop } from '@reembed/core';
import type { Worker } from 'bullmq';

const LOOK_EVERY = 2000;
/** Looks in a row that may find jobs waiting, with room for one and none taken. */
const PATIENCE = 2;

export interface ConsumerOptions<Data> {
  concurrency: number;
  handle(data: Data): Promise<void>;
  openWorker(process: (job: { data: Data }) => Promise<void>): Worker;
  waiting(): Promise<number>;
  log: Logger;
}

/**
 * A BullMQ worker that is replaced when it stops taking jobs. After a Redis Cluster fails over or restarts, BullMQ's
 * reset of its blocking connection can wait for ever, with no error and every connection ready.
 */
export class Consumer<Data> {
  readonly #options: ConsumerOptions<Data>;
  readonly #watch: Loop;
  #worker: Worker;
  #inHand = 0;
  #missed = 0;

  constructor(options: ConsumerOptions<Data>) {
    this.#options = options;
    this.#worker = this.#open();
    this.#watch = startLoop({ name: 'watching the queue', log: options.log, every: LOOK_EVERY }, (stopped) =>
      this.#look(stopped),
    );
  }

  /** Takes no more jobs, and waits for those in hand. */
  async close(): Promise<void> {
    await Promise.all([this.#watch.stop(), this.#worker.close()]);
  }

  #open(): Worker {
    return this.#options.openWorker(({ data }) => {
      this.#inHand++;
      this.#missed = 0;
      return this.#options.handle(data).finally(() => this.#inHand--);
    });
  }

  async #look(stopped: AbortSignal): Promise<void> {
    const { concurrency, waiting, log } = this.#options;
    // A queue that is away is no fault of the worker's, and the evictor reports it.
    const isMissing = this.#inHand < concurrency && (await waiting().catch(() => 0)) > 0;
    this.#missed = isMissing ? this.#missed + 1 : 0;
    if (this.#missed <= PATIENCE || stopped.aborted) return;

    log.warn({ queue: this.#worker.name }, 'jobs were waiting untaken, so the connection to the queue was replaced');
    // Not awaited, since it may be stuck as well. Its jobs in hand go on.
    this.#worker.close(true).catch(() => {});
    this.#worker = this.#open();
    this.#missed = 0;
  }
}
