import { Boundaries, Strength } from './boundaries.ts';
import { graphemeAt, isSpace, skipSpace, skipSpaceBack } from './characters.ts';
import { chunkBetween } from './overlap.ts';
import type { Placed } from './surviving.ts';

export interface ChunkOptions {
  /** The usual length of a chunk, in UTF-16 code units. */
  size: number;
  /** Characters of the chunk before that are repeated at the start of each chunk. At most half of `size`. */
  overlap: number;
}
const P = (n: string, d: number) => Number(process.env[n] ?? d);
const [SH, LO, HI] = [P('SH', 0.25), P('LO', 0.55), P('HI', 1.3)];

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
    this.mean = Math.ceil((size * 7) / 8);
    this.shortest = Math.ceil(size * SH);
    this.longest = 2 * size - (overlap && overlap + 2);
    this.#text = text;
    this.#options = options;
    this.#boundaries = new Boundaries(text, this.longest);
  }

  /**
   * Appends the chunks between two cuts to `placed`. `surplus` is the characters that the document's other chunks have
   * above the mean, which pays for shorter ones here. Returns what is left of it.
   */
  fill(placed: Placed[], from: number, to: number, surplus: number): number {
    let left = surplus;
    for (let cut = from; cut < to; ) {
      const end = this.#nextCut(skipSpace(this.#text, cut), to, left);
      const chunk = chunkBetween(this.#text, cut, end, this.#options.overlap);
      placed.push({ from: cut, to: end, chunk });
      left += chunk.length - this.mean;
      cut = end;
    }
    return left;
  }

  /** Whether an edit has left an old cut in a place that we would not choose. `start` is the cut before it. */
  isSpoilt(start: number, cut: number): boolean {
    const text = this.#text;
    if (this.#boundaries.unitAround(cut)) return true;
    if (!isSpace(text.charCodeAt(cut)) && graphemeAt(text, Math.max(start, cut - this.longest), cut)[0] < cut)
      return true;
    if (this.#boundaries.strong(cut, cut)) return false;
    const better = this.#boundaries.strong(Math.max(start + 1, cut - this.shortest), cut + this.shortest);
    return (better?.strength ?? Strength.none) >= Strength.sentence;
  }

  #nextCut(start: number, end: number, surplus: number): number {
    const { size } = this.#options;
    const length = end - start;
    const affordsTwo = surplus + length - 4 >= 2 * this.mean;
    if (length <= this.longest && (length <= size * HI || !affordsTwo)) return end;

    const last = Math.min(start + this.longest, end - this.shortest);
    const to = Math.min(start + Math.ceil(size * HI), end - Math.ceil(size * LO), last);
    const from = Math.min(
      start + Math.min(size, Math.max(Math.ceil(size * LO), this.mean - surplus)),
      to - (size >> 3),
    );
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
