import { Durations } from './durations.ts';

/** A pause of this long ends a run of edits, whatever window is in use. */
export const BURST_GAP = 300_000;
const BUCKET_LIMITS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800].map((seconds) => seconds * 1000);

export type Percentiles = Record<'p50' | 'p90' | 'p95' | 'p99' | 'max', number>;

/** How documents are edited. Durations are in milliseconds. */
export interface BurstWidths {
  events: number;
  bursts: number;
  /** Bursts of one event. They have no width, and are left out of the figures below. */
  singles: number;
  /** From a burst's first event to its last. */
  width: Percentiles;
  /** Between two events of a burst. */
  pause: Percentiles;
  /** Bursts with `from <= width < to`. The last bucket has no upper limit. */
  histogram: { from: number; to: number | null; bursts: number }[];
}

export class BurstGauge {
  readonly #first: number[] = [];
  readonly #last: number[] = [];
  readonly #repeated: boolean[] = [];
  readonly #widths = new Durations();
  readonly #pauses = new Durations();
  readonly #histogram = [0, ...BUCKET_LIMITS].map((from, index) => ({
    from,
    to: BUCKET_LIMITS[index] ?? null,
    bursts: 0,
  }));
  #bursts = 0;

  add(document: number, time: number): void {
    const pause = time - (this.#last[document] ?? -Infinity);
    if (pause < BURST_GAP) {
      this.#pauses.add(pause);
    } else {
      this.#close(document);
      this.#first[document] = time;
      this.#bursts++;
    }
    this.#repeated[document] = pause < BURST_GAP;
    this.#last[document] = time;
  }

  finish(): BurstWidths {
    for (const document of this.#first.keys()) this.#close(document);
    return {
      events: this.#bursts + this.#pauses.count,
      bursts: this.#bursts,
      singles: this.#bursts - this.#widths.count,
      width: percentilesOf(this.#widths),
      pause: percentilesOf(this.#pauses),
      histogram: this.#histogram,
    };
  }

  #close(document: number): void {
    if (!this.#repeated[document]) return;
    const width = (this.#last[document] as number) - (this.#first[document] as number);
    this.#widths.add(width);
    const bucket = this.#histogram.findLast(({ from }) => from <= width);
    if (bucket) bucket.bursts++;
  }
}

function percentilesOf(durations: Durations): Percentiles {
  const at = (percent: number) => durations.percentile(percent);
  return { p50: at(50), p90: at(90), p95: at(95), p99: at(99), max: Math.round(durations.longest) };
}
