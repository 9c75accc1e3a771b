import type { Logger } from '@reembed/core';
import { type Queryable, writeAtomically } from '@reembed/db';
import { Tally } from '@reembed/savings';

const WRITE_AFTER = 1000;

/** Gathers the counts of searches and writes them once a second, so that no search waits for the write. */
export class SearchCounts {
  readonly #db: Queryable;
  readonly #log: Logger;
  #tally = new Tally();
  #timer?: NodeJS.Timeout;
  #written = Promise.resolve();

  constructor(db: Queryable, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  /** The tally that will be written next. */
  open(): Tally {
    this.#timer ??= setTimeout(() => this.flush(), WRITE_AFTER).unref();
    return this.#tally;
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const writes = this.#tally.writes();
    this.#tally = new Tally();
    this.#written = this.#written
      .then(() => writeAtomically(this.#db, writes))
      .catch((err) => this.#log.warn({ err }, 'could not record the cost of recent searches'));
    return this.#written;
  }
}
