import { createHistogram } from 'node:perf_hooks';

/** Percentiles of any number of durations in constant memory, to the millisecond or to four figures. */
export class Durations {
  readonly #histogram = createHistogram({ figures: 4 });
  count = 0;
  longest = 0;

  add(duration: number): void {
    // The histogram holds positive integers only.
    this.#histogram.record(Math.round(duration) + 1);
    this.count++;
    if (duration > this.longest) this.longest = duration;
  }

  percentile(percent: number): number {
    return this.count === 0 ? 0 : Math.min(this.#histogram.percentile(percent) - 1, Math.round(this.longest));
  }
}
