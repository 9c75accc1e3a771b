import { isSpace, isUnspaced, skipSpace } from './characters.ts';
import { cutForOverlap, overlapStart } from './overlap.ts';
import { partitionPoint } from './partition-point.ts';

/** A chunk and its place in the text: from the cut before it to the cut after it, which leaves out any overlap. */
export interface Placed {
  from: number;
  to: number;
  chunk: string;
  /** Its position in the last version, if it was there. */
  was?: number;
}

const MULTIPLIER = 0x01000193;
const SAME_OPENING = 16;
const CANDIDATES_TRIED = 8;
/** Characters that failed comparisons may read for each character of text. This keeps repetitive text linear. */
const WASTE_ALLOWED = 8;

/** A line break between two characters of a script without spaces is only wrapping. */
function isWrap(text: string, from: number, to: number): boolean {
  return isUnspaced(text.charAt(from - 1)) && isUnspaced(text.charAt(to)) && text.slice(from, to).includes('\n');
}

/** Where `chunk` ends if it occurs at `start`, give or take white space; otherwise `~position` of the difference. */
function matchEnd(text: string, start: number, chunk: string): number {
  const last = chunk.length - 1;
  const end = start + chunk.length;
  if (text.charCodeAt(end - 1) === chunk.charCodeAt(last) && text.slice(start, end) === chunk) return end;
  let at = start;
  for (let index = 0; index <= last; ) {
    const code = chunk.charCodeAt(index);
    if (code === text.charCodeAt(at) && !isSpace(code)) {
      at++;
      index++;
      continue;
    }
    const textNext = skipSpace(text, at);
    const chunkNext = skipSpace(chunk, index);
    const both = textNext > at && chunkNext > index;
    if (!both && !isWrap(text, at, textNext) && !isWrap(chunk, index, chunkNext)) return ~textNext;
    at = textNext;
    index = chunkNext;
  }
  return at;
}

/** Finds chunks anywhere in a text, by a rolling hash of their first characters other than white space. */
class ChunkFinder {
  readonly #text: string;
  readonly #chunks: readonly string[];
  readonly #byHash = new Map<number, number[]>();
  readonly #filter: Uint8Array;
  readonly #filterShift: number;
  readonly #window: Int32Array;
  readonly #oldestWeight: number = 1;
  #wasted = 0;

  constructor(text: string, chunks: readonly string[], width: number) {
    this.#text = text;
    this.#chunks = chunks;
    this.#window = new Int32Array(width);
    this.#filterShift = Math.max(8, Math.clz32(chunks.length) - 5);
    this.#filter = new Uint8Array(2 ** (32 - this.#filterShift));
    for (let power = 0; power < width; power++) this.#oldestWeight = Math.imul(this.#oldestWeight, MULTIPLIER);
    for (const [index, chunk] of chunks.entries()) {
      let hash = 0;
      let taken = 0;
      for (let at = 0; at < chunk.length && taken < width; at++) {
        const code = chunk.charCodeAt(at);
        if (isSpace(code)) continue;
        hash = Math.imul(hash + code, MULTIPLIER);
        taken++;
      }
      if (taken < width) continue;
      this.#filter[hash >>> this.#filterShift] = 1;
      this.#byHash.getOrInsertComputed(hash, () => []).push(index);
    }
  }

  /** The first chunk at or after `from` that `accepts` takes. Of those that begin alike, `expected` and on go first. */
  next(from: number, expected: number, accepts: (start: number, end: number) => boolean) {
    const text = this.#text;
    const window = this.#window.fill(-1);
    const [filter, shift, oldestWeight] = [this.#filter, this.#filterShift, this.#oldestWeight];
    let hash = 0;
    let slot = 0;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isSpace(code)) continue;
      const leaving = window[slot] as number;
      if (leaving >= 0) hash -= Math.imul(text.charCodeAt(leaving), oldestWeight);
      hash = Math.imul(hash + code, MULTIPLIER);
      window[slot] = at;
      if (++slot === window.length) slot = 0;
      if (filter[hash >>> shift] === 0) continue;
      const start = window[slot] as number;
      const found = start < 0 ? undefined : this.#verify(hash, start, expected, accepts);
      if (found) return found;
    }
    return undefined;
  }

  #verify(hash: number, start: number, expected: number, accepts: (start: number, end: number) => boolean) {
    if (this.#wasted > WASTE_ALLOWED * (start + 64 * this.#window.length)) return undefined;
    const candidates = this.#byHash.get(hash);
    if (!candidates) return undefined;
    const first = partitionPoint(candidates, (index) => index < expected);
    for (let tried = 0; tried < Math.min(candidates.length, CANDIDATES_TRIED); tried++) {
      const index = candidates[(first + tried) % candidates.length] as number;
      const end = matchEnd(this.#text, start, this.#chunks[index] as string);
      if (end >= 0 && accepts(start, end)) return { index, start, end };
      this.#wasted += Math.abs(end) - start + this.#window.length;
    }
    return undefined;
  }
}

/** The chunks of the last version that still occur in `text`, in their new order. */
export function findSurviving(text: string, chunks: readonly string[], size: number, overlap: number): Placed[] {
  const placed: Placed[] = [];
  let finder: ChunkFinder | undefined;
  let cut = 0;
  let expected = 0;
  let pieceEnd: number | undefined;
  while (chunks.length > 0 && skipSpace(text, cut) < text.length) {
    const start = overlapStart(text, cut, overlap);
    const chunk = chunks[expected];
    let from = cut;
    let to = chunk === undefined ? ~start : matchEnd(text, start, chunk);
    const editedInPlace = ~to - start >= SAME_OPENING;
    // The pieces of a chunk that was split to fit the model do not overlap, and may lie wholly in that chunk's overlap.
    if (overlap > 0 && chunk !== undefined && (to < 0 || pieceEnd !== undefined)) {
      to = matchEnd(text, skipSpace(text, pieceEnd ?? cut), chunk);
    }
    pieceEnd = to >= 0 && to <= cut ? to : undefined;
    if (to < 0) {
      const accepts = (candidate: number, end: number) => {
        from = candidate === start ? cut : cutForOverlap(text, candidate, overlap);
        return from >= cut && end > from;
      };
      let found = editedInPlace ? findSuccessor(text, start, chunks, expected, size >> 2) : undefined;
      if (!found || !accepts(found.start, found.end)) {
        finder ??= new ChunkFinder(text, chunks, Math.min(100, Math.max(4, size >> 3)));
        found = finder.next(start, expected, accepts);
      }
      if (!found) break;
      [expected, to] = [found.index, found.end];
    }
    cut = Math.max(cut, to);
    placed.push({ from, to: cut, chunk: chunks[expected] as string, was: expected });
    expected++;
  }
  return placed;
}

/** After a small edit to the chunk at `start`, the next one is within `reach` of where it was, and needs no search. */
function findSuccessor(text: string, start: number, chunks: readonly string[], edited: number, reach: number) {
  const [chunk = '', next] = [chunks[edited], chunks[edited + 1]];
  if (next === undefined) return undefined;
  const from = start + Math.max(1, chunk.length - reach);
  const offset = text.slice(from, from + 2 * reach + SAME_OPENING).indexOf(next.slice(0, SAME_OPENING));
  const end = offset < 0 ? -1 : matchEnd(text, from + offset, next);
  return end < 0 ? undefined : { index: edited + 1, start: from + offset, end };
}
