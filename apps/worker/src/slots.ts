import type { Config } from '@reembed/core';
import type { Lane } from '@reembed/queue';

const DEFAULT_CONCURRENCY = 4;

/** How many jobs this worker runs in each lane, and what they are doing. */
export class Slots {
  readonly size: Record<Lane, number>;
  readonly #jobs: Record<Lane, Set<Promise<unknown>>> = { live: new Set(), bulk: new Set(), free: new Set() };
  readonly #waiting: Record<Lane, number> = { live: 0, bulk: 0, free: 0 };

  constructor({ collections }: Config) {
    const calls = Math.max(
      ...collections.values().map(({ embedding }) => (embedding ? embedding.concurrency : DEFAULT_CONCURRENCY)),
    );
    this.size = { live: calls, bulk: calls, free: 1 };
  }

  vacant(lane: Lane): number {
    return this.size[lane] - this.#jobs[lane].size;
  }

  /** Whether the lane is full because of the model, and not because of Postgres. */
  heldUpByModel(lane: Lane): boolean {
    return this.#waiting[lane] >= this.size[lane];
  }

  occupy(lane: Lane, job: Promise<void>): Promise<void> {
    this.#jobs[lane].add(job);
    return job.finally(() => this.#jobs[lane].delete(job));
  }

  waitForModel(lane: Lane, wait: Promise<unknown>): void {
    this.#waiting[lane]++;
    void wait.finally(() => this.#waiting[lane]--);
  }

  async idle(): Promise<void> {
    await Promise.allSettled(Object.values(this.#jobs).flatMap((jobs) => [...jobs]));
  }
}
