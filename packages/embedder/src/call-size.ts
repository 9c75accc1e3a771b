import { Ceiling } from './ceiling.ts';
import type { Fault } from './faults.ts';

export interface Size {
  inputs: number;
  bytes: number;
  tokens: number;
}

/** One wrong answer in this many milliseconds is taken for chance. */
const CHANCE_INTERVAL = 600_000;

/** What this process has learned about how large a call to one model can be. */
export class CallSize {
  readonly #caps = { inputs: new Ceiling(), bytes: new Ceiling() };
  readonly #bytesInTime = new Ceiling();
  /** Wrong answers are paid for, so this one falls fast. */
  readonly #inputsAnsweredRight = new Ceiling();
  readonly #timeout: number;
  #lastWrongAt = 0;

  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  get inputs(): number {
    return Math.min(this.#caps.inputs.limit, this.#inputsAnsweredRight.limit);
  }

  get bytes(): number {
    return Math.min(this.#caps.bytes.limit, this.#bytesInTime.limit);
  }

  worked({ inputs, bytes }: Size, elapsed: number): void {
    this.#caps.inputs.raise(inputs, inputs * 4);
    this.#caps.bytes.raise(bytes, bytes * 4);
    this.#inputsAnsweredRight.raise(inputs, inputs * 4);
    // At this speed, a call of that size would take half the timeout.
    this.#bytesInTime.raise(bytes, (bytes * this.#timeout) / 2 / Math.max(elapsed, 1));
  }

  failed(size: Size, fault: Fault): void {
    if (fault.type === 'oversized' && size.inputs > 1) {
      const share = fault.share && fault.share < 1 ? fault.share : 0.5;
      this.capped(fault.measure, size[fault.measure], Math.round(size[fault.measure] * share));
    }
    if (fault.type !== 'provider') return;
    if (fault.timedOut) this.#bytesInTime.lower(size.bytes, size.bytes / 4);
    if (fault.cause === 'wrong-width') this.#inputsAnsweredRight.lower(size.inputs, 1);
    if (fault.cause === 'wrong-answer') {
      if (Date.now() - this.#lastWrongAt < CHANCE_INTERVAL)
        this.#inputsAnsweredRight.lower(size.inputs, size.inputs / 8);
      this.#lastWrongAt = Date.now();
    }
  }

  capped(measure: 'inputs' | 'bytes', refused: number, next: number): void {
    this.#caps[measure].lower(refused, Math.min(next, refused - 1), true);
  }
}
