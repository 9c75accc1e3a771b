import { clamp, sumBy } from 'es-toolkit';
import { Boundaries, Strength } from './boundaries.ts';
import { skipSpace, skipSpaceBack, splitsText } from './characters.ts';
import { chunkBetween } from './overlap.ts';
import type { Placed } from './surviving.ts';

export interface ChunkOptions {
  /** The usual length of a chunk, in UTF-16 code units. */
  size: number;
  /** Characters of the chunk before that are repeated at the start of each chunk. At most half of `size`. */
  overlap: number;
}

/** Lengths as shares of `size`. A cut is sought between `short` and `long`, and a stretch above `split` is cut in two. */
const SHARE = { mean: 7 / 8, fragment: 0.2, short: 0.6, long: 1.25, split: 1.3 };
/** A blank line, with carriage returns, belongs to neither chunk. */
const SPACE_AT_CUT = 4;

/** Cuts stretches of one text into new chunks. */
export class Cutter {
  /** The least that a document's chunks may average. */
  readonly mean: number;
  /** Anything shorter is a fragment. */
  readonly shortest: number;
  readonly longest: number;
  readonly #text: string;
  readonly #options: ChunkOptions;
  readonly #boundaries: Boundaries;

  constructor(text: string, options: ChunkOptions) {
    const { size, overlap } = options;
    this.mean = Math.ceil(size * SHARE.mean);
    this.shortest = Math.ceil(size * SHARE.fragment);
    this.longest = 2 * size - (overlap && overlap + 2);
    this.#text = text;
    this.#options = options;
    this.#boundaries = new Boundaries(text, this.longest);
  }

  /** The characters that `chunks` have above the mean, which can pay for shorter ones. */
  surplusOf(chunks: Placed[]): number {
    return sumBy(chunks, ({ chunk }) => chunk.length - this.mean);
  }

  /** The surplus that a gap of this length will add, if it is to be one chunk or part of one. */
  likelySurplus(length: number): number {
    if (length > this.longest) return 0;
    return length < this.shortest ? length : length - this.mean;
  }

  /**
   * Appends the chunks between two cuts to `placed`. `surplus` is that of the document's other chunks.
   * Returns what is left of it. `size` can ask for longer chunks than usual.
   */
  fill(placed: Placed[], from: number, to: number, surplus: number, size = this.#options.size): number {
    let left = surplus;
    for (let cut = from; cut < to; ) {
      const end = this.#nextCut(skipSpace(this.#text, cut), to, left, Math.min(size, this.longest));
      const chunk = chunkBetween(this.#text, cut, end, this.#options.overlap);
      placed.push({ from: cut, to: end, chunk });
      left += chunk.length - this.mean;
      cut = end;
    }
    return left;
  }

  /** Whether `cut` is inside a word or a grapheme. `start` is the cut before it. */
  splitsText(start: number, cut: number): boolean {
    return splitsText(this.#text, skipSpace(this.#text, start), cut);
  }

  /** The same, or inside a code block or a table row that would fit in a chunk. */
  splitsUnit(start: number, cut: number): boolean {
    return this.splitsText(start, cut) || this.#boundaries.unitAround(cut) !== undefined;
  }

  /** Whether an edit has left an old cut in a place that we would not choose. */
  isSpoilt(start: number, cut: number): boolean {
    if (this.splitsUnit(start, cut)) return true;
    if (this.#boundaries.strong(cut, cut)) return false;
    const better = this.#boundaries.strong(Math.max(start + 1, cut - this.shortest), cut + this.shortest);
    return (better?.strength ?? Strength.none) >= Strength.sentence;
  }

  #nextCut(start: number, end: number, surplus: number, size: number): number {
    const length = end - start;
    const affordsTwo = surplus + length - SPACE_AT_CUT >= 2 * this.mean;
    if (length <= this.longest && (length <= size * SHARE.split || !affordsTwo)) return end;

    const short = Math.ceil(size * SHARE.short);
    const last = Math.min(start + this.longest, end - this.shortest);
    const to = Math.min(start + Math.ceil(size * SHARE.long), end - short, last);
    const from = Math.min(start + clamp(this.mean - surplus, short, size), to - (size >> 3));
    const near = this.#boundaries.strong(from, to);
    if (near && near.strength >= Strength.sentence) return near.at;
    const far = this.#boundaries.strong(to, last);
    if (far && far.strength >= Strength.sentence) return far.at;
    const line = near ?? far;
    if (line) return line.at;

    const at = this.#boundaries.weak(start, from, to);
    const unit = this.#boundaries.unitAround(at);
    if (!unit) return at;
    if (unit.end <= start + this.longest) return Math.min(unit.end, end);
    return unit.start > start ? skipSpaceBack(this.#text, unit.start) : at;
  }
}
