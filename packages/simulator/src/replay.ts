import { Durations } from './durations.ts';
import type { Bill, Meter } from './meters.ts';
import { nameOf, type Strategy } from './strategies.ts';
import { type Burst, openWindows, type Windows } from './windows.ts';

/** What a strategy would have done with a trace. Durations are in milliseconds. */
export interface Outcome extends Partial<Bill> {
  name: string;
  strategy: Strategy;
  bursts: number;
  /** Bursts that had something to send. The service also lets documents share a call, which is not counted. */
  calls: number;
  /** The share of events that cost no call. */
  reduction: number;
  /** How long a window stayed open, on average. */
  window: number;
  /** From a save to the read that sees it, among the saves that are ever read. */
  medianWait: number;
  worstWait: number;
  /** Documents whose last save was never read. */
  stale: number;
  /** The same, had each burst been read at its first event. */
  staleOnInsert: number;
}

/** Follows one strategy through a trace. */
export class Replay {
  readonly windows: Windows;
  readonly #strategy: Strategy;
  readonly #meter: Meter | undefined;
  readonly #waits = new Durations();
  /** For each document, whether a read at the start of its latest burst would have missed an edit. */
  readonly #missed: boolean[] = [];
  /** On insert: for each document, the saves that were dropped since its last read. */
  readonly #dropped = new Map<number, number[]>();
  #events = 0;
  #bursts = 0;
  #calls = 0;
  #openTime = 0;

  constructor(strategy: Strategy, meter?: Meter) {
    this.#strategy = strategy;
    this.#meter = meter;
    this.windows = openWindows(strategy, (burst, opened, closed) => this.#evicted(burst, opened, closed));
  }

  finish(): Outcome {
    this.windows.finish();
    const staleOnInsert = this.#missed.reduce((sum, missed) => sum + Number(missed), 0);
    return {
      name: nameOf(this.#strategy),
      strategy: this.#strategy,
      bursts: this.#bursts,
      calls: this.#calls,
      reduction: this.#events && 1 - this.#calls / this.#events,
      window: this.#bursts && Math.round(this.#openTime / this.#bursts),
      medianWait: this.#waits.percentile(50),
      worstWait: Math.round(this.#waits.longest),
      stale: this.#strategy.onInsert ? staleOnInsert : 0,
      staleOnInsert,
      ...this.#meter?.bill,
    };
  }

  #evicted({ document, times, firstText, lastText }: Burst, opened: number, closed: number): void {
    this.#events += times.length;
    this.#bursts++;
    this.#openTime += closed - opened;
    // Bursts end out of order, and an array with wide holes would turn into a slow dictionary.
    while (this.#missed.length < document) this.#missed.push(false);
    this.#missed[document] = lastText === undefined ? times.length > 1 : firstText !== lastText;
    if (this.#strategy.onInsert) {
      const first = times[0] as number;
      this.#read(document, firstText, first, [...(this.#dropped.get(document) ?? []), first]);
      this.#dropped.set(document, times.slice(1));
    } else {
      this.#read(document, lastText, closed, times);
    }
  }

  #read(document: number, text: string | undefined, now: number, saves: number[]): void {
    for (const time of saves) this.#waits.add(now - time);
    if (text === undefined || !this.#meter || this.#meter.read(document, text) > 0) this.#calls++;
  }
}
