import { type DebouncePolicy, dueAt } from '@reembed/core';
import FlatQueue from 'flatqueue';
import type { Strategy } from './strategies.ts';

/** The events of one document that share a window. Documents are numbered from 0 as they first appear. */
export interface Burst {
  document: number;
  times: number[];
  firstText: string | undefined;
  lastText: string | undefined;
}

/** `opened` is when the burst's window began: for a batch, that is the batch's first event. */
export type OnEvict = (burst: Burst, opened: number, closed: number) => void;

/** Groups events into bursts in virtual time, and evicts them in the order that they fall due. */
export abstract class Windows {
  readonly #open: (Burst | undefined)[] = [];
  readonly #onEvict: OnEvict;

  constructor(onEvict: OnEvict) {
    this.#onEvict = onEvict;
  }

  /** Events must come in order of time. */
  abstract add(document: number, time: number, text: string | undefined): void;
  abstract finish(): void;

  /** Returns the burst if this event opened it. */
  protected merge(document: number, time: number, text: string | undefined): Burst | undefined {
    const burst = this.#open[document];
    if (burst) {
      burst.times.push(time);
      burst.lastText = text;
      return undefined;
    }
    const opened = { document, times: [time], firstText: text, lastText: text };
    this.#open[document] = opened;
    return opened;
  }

  protected evict(burst: Burst, opened: number, closed: number): void {
    this.#open[burst.document] = undefined;
    this.#onEvict(burst, opened, closed);
  }
}

class TimedWindows extends Windows {
  readonly #policy: DebouncePolicy;
  readonly #checks = new FlatQueue<Burst>();

  constructor({ quiet, maxWait }: DebouncePolicy, onEvict: OnEvict) {
    super(onEvict);
    this.#policy = { quiet, maxWait };
  }

  add(document: number, time: number, text: string | undefined): void {
    this.#evictDue(time);
    const opened = this.merge(document, time, text);
    if (opened) this.#checks.push(opened, dueAt(time, time, this.#policy));
  }

  finish(): void {
    this.#evictDue(Infinity);
  }

  /** As in the ledger, an event does not move a burst's check: the check finds the real due time. */
  #evictDue(now: number): void {
    const checks = this.#checks;
    while (checks.length > 0 && (checks.peekValue() as number) <= now) {
      const checkAt = checks.peekValue() as number;
      const burst = checks.pop() as Burst;
      const first = burst.times[0] as number;
      const due = dueAt(first, burst.times[burst.times.length - 1] as number, this.#policy);
      if (due > checkAt) checks.push(burst, due);
      else this.evict(burst, first, due);
    }
  }
}

class BatchWindows extends Windows {
  readonly #size: number;
  #bursts: Burst[] = [];
  #events = 0;
  #now = 0;

  constructor(size: number, onEvict: OnEvict) {
    super(onEvict);
    this.#size = size;
  }

  add(document: number, time: number, text: string | undefined): void {
    this.#now = time;
    const opened = this.merge(document, time, text);
    if (opened) this.#bursts.push(opened);
    if (++this.#events % this.#size === 0) this.finish();
  }

  finish(): void {
    const opened = this.#bursts[0]?.times[0] ?? this.#now;
    for (const burst of this.#bursts) this.evict(burst, opened, this.#now);
    this.#bursts = [];
  }
}

export function openWindows(strategy: Strategy, onEvict: OnEvict): Windows {
  return 'batch' in strategy ? new BatchWindows(strategy.batch, onEvict) : new TimedWindows(strategy, onEvict);
}
