import type { Logger } from '@reembed/core';
import { type BackendFactory, type ConnectionOptions, Queue, type RedisQueueBackend, Worker } from 'bullmq';
import { throttle } from 'es-toolkit';
import pTimeout from 'p-timeout';
import { Consumer } from './consumer.ts';

/** Edits; backfill, repair and reindex; and work that needs no model, so that it never queues behind a call. */
export const LANES = ['live', 'bulk', 'free'] as const;
export type Lane = (typeof LANES)[number];

/** Where BullMQ keeps its jobs. The types are Redis's, since BullMQ's backends share one interface at run time. */
export interface Backend {
  connection: ConnectionOptions;
  factory?: BackendFactory<RedisQueueBackend, ConnectionOptions>;
  prefix?: string;
  skipVersionCheck?: boolean;
  close(): Promise<void> | void;
}

/** BullMQ waits without end for a server that is away. */
const DEADLINE = { milliseconds: 3000, message: 'the queue did not answer in 3 s' };

/** Hands jobs to workers. It is not the record: a job that it loses is evicted again from the ledger. */
export class JobQueue<Data> {
  readonly queues: Record<Lane, Queue>;
  readonly #backend: Backend;
  readonly #log: Logger;
  readonly #consumers: Consumer<Data>[] = [];
  readonly #report: (err: Error) => void;

  constructor(backend: Backend, log: Logger) {
    this.#backend = backend;
    this.#log = log;
    this.#report = throttle((err: Error) => log.warn({ err }, 'the queue has a fault; no event is lost'), 10_000, {
      edges: ['leading'],
    });
    const { factory, close, ...shared } = backend;
    const options = {
      ...shared,
      streams: { events: { maxLen: 100 } },
      // Jobs hold ids, and an erased document must leave none behind.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    };
    const open = (lane: Lane): Queue => {
      const queue = factory ? new Queue(nameOf(lane), options, factory) : new Queue(nameOf(lane), options);
      return queue.on('error', this.#report);
    };
    this.queues = { live: open('live'), bulk: open('bulk'), free: open('free') };
  }

  async add(lane: Lane, name: string, data: Data): Promise<void> {
    await pTimeout(this.queues[lane].add(name, data), DEADLINE);
  }

  waiting(lane: Lane): Promise<number> {
    return pTimeout(this.queues[lane].getWaitingCount(), DEADLINE);
  }

  consume(lane: Lane, concurrency: number, handle: (data: Data) => Promise<void>): void {
    const { factory, close, ...shared } = this.#backend;
    // The ledger's lease takes over a dead worker's documents, so a stalled job has nothing left to do.
    const options = { ...shared, concurrency, drainDelay: 2, runRetryDelay: 1000, maxStalledCount: 0 };
    const openWorker = (process: (job: { data: Data }) => Promise<void>) => {
      const worker = factory
        ? new Worker(nameOf(lane), process, options, factory)
        : new Worker(nameOf(lane), process, options);
      return worker.on('error', this.#report);
    };
    const waiting = () => this.waiting(lane);
    this.#consumers.push(new Consumer({ concurrency, handle, openWorker, waiting, log: this.#log }));
  }

  /** Takes no more jobs, and waits for those in hand. */
  async stopConsuming(): Promise<void> {
    await Promise.all(this.#consumers.map((consumer) => consumer.close()));
  }

  async close(): Promise<void> {
    const closed = Promise.all([this.stopConsuming(), ...LANES.map((lane) => this.queues[lane].close())]);
    await pTimeout(closed, { milliseconds: 1000, message: false }).catch(this.#report);
    await this.#backend.close();
  }
}

function nameOf(lane: Lane): string {
  return `reembed-${lane}`;
}
