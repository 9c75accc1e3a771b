import { InputError, type Logger } from '@reembed/core';
import { isUnavailable, type Queryable, type SQL, writeAtomically } from '@reembed/db';
import { appendToInbox } from '@reembed/ledger';
import { type Counter, Tally } from '@reembed/savings';
import { throttle } from 'es-toolkit';
import { type MirrorEntry, mirrorWrite } from './mirror.ts';

/** Most senders give up after a few seconds. */
export const COMMIT_DEADLINE = 3000;
/** What may wait for the next commit. A request that would be the first is always let in. */
const MOST_EVENTS = 100_000;
const MOST_MIRROR_BYTES = 16 * 1024 * 1024;

/** What one request adds to a commit. */
export interface Contribution {
  events: { ledgerName: string; id: string; version: number | null }[];
  mirror: (MirrorEntry & { collection: string })[];
  /** Roughly the size of `mirror`. */
  bytes: number;
  counts: { collection: string; counter: Counter }[];
}

interface Group extends PromiseWithResolvers<void> {
  parts: Contribution[];
  events: number;
  bytes: number;
  deadline: NodeJS.Timeout;
}

/** Requests that arrive while a commit is in flight share the next one. There is no timer to wait for. */
export class GroupCommit {
  readonly #db: Queryable;
  readonly #report: (err: unknown) => void;
  #next: Group | undefined;
  #draining: Promise<void> | undefined;

  constructor(db: Queryable, log: Logger) {
    this.#db = db;
    this.#report = throttle(
      (err: unknown) => log.error({ err }, 'events cannot be committed, so webhooks get 503'),
      5000,
      {
        edges: ['leading'],
      },
    );
  }

  /** Resolves once the contribution is durable. Rejects with a 503, after which it may or may not be. */
  add(part: Contribution): Promise<void> {
    this.#next ??= this.#openGroup();
    const group = this.#next;
    if (group.events >= MOST_EVENTS || (part.bytes > 0 && group.bytes >= MOST_MIRROR_BYTES)) {
      return Promise.reject(this.#refusal(new Error('too many events are waiting for Postgres')));
    }
    group.parts.push(part);
    group.events += part.events.length + part.counts.length;
    group.bytes += part.bytes;
    this.#draining ??= this.#drain();
    return group.promise;
  }

  async close(): Promise<void> {
    await this.#draining;
  }

  #openGroup(): Group {
    const deadline = setTimeout(() => {
      if (this.#next === group) this.#next = undefined;
      group.reject(this.#refusal(new Error(`no commit in ${COMMIT_DEADLINE} ms`)));
    }, COMMIT_DEADLINE);
    const group: Group = { ...Promise.withResolvers<void>(), parts: [], events: 0, bytes: 0, deadline };
    return group;
  }

  async #drain(): Promise<void> {
    // Lets the requests that are already readable join.
    await new Promise(setImmediate);
    for (let group = this.#next; group; group = this.#next) {
      this.#next = undefined;
      try {
        await this.#commit(writesOf(group.parts));
        group.resolve();
      } catch (error) {
        group.reject(this.#refusal(error));
      }
      clearTimeout(group.deadline);
    }
    this.#draining = undefined;
  }

  /** Tries twice: most senders never retry, and a connection may have died while idle. A repeat is harmless. */
  async #commit(writes: SQL[]): Promise<void> {
    await writeAtomically(this.#db, writes).catch((error: unknown) => {
      if (!isUnavailable(error)) throw error;
      return writeAtomically(this.#db, writes);
    });
  }

  #refusal(cause: unknown): InputError {
    this.#report(cause);
    return new InputError('Postgres is away or cannot keep up; send the event again', 503);
  }
}

function writesOf(parts: Contribution[]): SQL[] {
  const tally = new Tally();
  const events = new Map<string, Contribution['events']>();
  const mirrors = new Map<string, Contribution['mirror']>();
  for (const part of parts) {
    for (const { collection, counter } of part.counts) tally.add(collection, counter, 1);
    for (const event of part.events) events.getOrInsert(event.ledgerName, []).push(event);
    for (const entry of part.mirror) mirrors.getOrInsert(entry.collection, []).push(entry);
  }
  return [
    // Every commit takes its row locks in the same order.
    ...[...mirrors]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([collection, entries]) => mirrorWrite(collection, entries)),
    ...[...events].map(([collection, named]) =>
      appendToInbox({
        collection,
        ids: named.map(({ id }) => id),
        versions: named.some(({ version }) => version !== null) ? named.map(({ version }) => version) : undefined,
      }),
    ),
    ...tally.writes(),
  ];
}
