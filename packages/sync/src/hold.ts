import { type Loop, messageOf, startLoop, storableText } from '@reembed/core';
import {
  type ClaimedDocument,
  type FencedWrite,
  type Lease,
  RENEW_EVERY,
  renewLease,
  writeFenced,
} from '@reembed/ledger';
import type { Pipeline } from './pipeline.ts';

const FIRST_RETRY = 500;
const LONGEST_RETRY = 20_000;

/** The documents that a job still has. Keeps their lease alive, and is the only way to write them. */
export class Hold {
  readonly lease: Lease;
  readonly documents: Map<string, ClaimedDocument>;
  /** Aborts when the worker is stopping, or when other workers have taken over all that was left. */
  readonly signal: AbortSignal;
  readonly #lost = new AbortController();
  readonly #pipeline: Pipeline;
  readonly #renewal: Loop;
  readonly #started = performance.now();
  readonly #startedAt: number;

  constructor(pipeline: Pipeline, lease: Lease, documents: ClaimedDocument[], stopping: AbortSignal) {
    this.#pipeline = pipeline;
    this.lease = lease;
    this.documents = new Map(documents.map((document) => [document.id, document]));
    this.#startedAt = documents[0]?.readAt ?? Date.now();
    this.signal = AbortSignal.any([stopping, this.#lost.signal]);
    this.#renewal = startLoop({ name: 'renewing a lease', log: pipeline.log, every: RENEW_EVERY }, async () => {
      if (performance.now() - this.#started > RENEW_EVERY / 2) await this.#renew();
    });
  }

  /** The database's time, in epoch milliseconds. */
  now(): number {
    return this.#startedAt + performance.now() - this.#started;
  }

  async write(write: FencedWrite): Promise<void> {
    try {
      await writeFenced(this.#pipeline.db, this.lease, write);
    } catch (error) {
      await this.#renew();
      throw error;
    }
    for (const { id } of write.releases) this.documents.delete(id);
  }

  /** Gives documents back to be tried again: after a wait if they failed, at once if the worker is only stopping. */
  async giveBack(failures: Map<string, unknown>): Promise<void> {
    const jitter = 0.75 + Math.random() / 2;
    const releases = [...failures].flatMap(([id, failure]) => {
      const document = this.documents.get(id);
      if (!document) return [];
      const error = this.signal.aborted ? undefined : storableText(messageOf(failure).slice(0, 500));
      const wait = error === undefined ? 0 : Math.min(FIRST_RETRY * 2 ** document.attempts, LONGEST_RETRY) * jitter;
      return { id, counted: false, unfinished: true, error, checkAt: this.now() + wait };
    });
    const [first] = releases;
    if (!first) return;
    if (first.error !== undefined) {
      const details = {
        collection: this.lease.collection,
        documents: releases.length,
        id: first.id,
        error: first.error,
      };
      this.#pipeline.log.warn(details, 'documents failed and will be tried again');
    }
    await this.write({ ids: [], writes: [], releases });
  }

  end(): Promise<void> {
    return this.#renewal.stop();
  }

  async #renew(): Promise<void> {
    const held = await renewLease(this.#pipeline.control, this.lease, [...this.documents.keys()]);
    for (const id of this.documents.keys()) if (!held.has(id)) this.documents.delete(id);
    if (this.documents.size === 0) this.#lost.abort();
  }
}
