import { graphemeAt, isSpace, skipSpace, skipSpaceBack, wholeCodePoint, wordStart } from './characters.ts';
import { blockAround, findCodeBlocks, type Span } from './code-blocks.ts';

/** How good a place is for a cut. `item` is the end of a list item, a table row or a line of code. */
export const Strength = { none: 0, word: 1, line: 2, sentence: 3, item: 4, paragraph: 5, heading: 6 } as const;

/** A cut falls after a chunk's last character, before any white space. */
export interface Cut {
  at: number;
  strength: number;
}

const CLOSERS = `["'”’»)\\]*_」』）】]{0,3}`;
const SENTENCE_END = new RegExp(`[.!?…؟۔।॥։።፧။។៕།]${CLOSERS}(?=\\s)|[。！？｡]${CLOSERS}(?![。！？｡」』）】”’])`, 'g');
const CLAUSE_END = /[,;:،؛](?=\s)|[，、；：]/g;
const WORD_END = /\S(?=\s)/g;
const HEADING = /#{1,6}[ \t]/y;
const ITEM = /\||[-*+•][ \t]|\d{1,3}[.)][ \t]/y;
const ABBREVIATION = /(?<=(?:^|[\s.(])(?:\p{L}|\d{1,2}|Mrs?|Ms|Dr|St|vs)\.)|\s\p{Ll}/uy;
const JOINS_BACKWARDS = /[\p{M}\p{Emoji_Modifier}\u200c\u200d]/uy;
const HASHED_CHARACTERS = 12;
const LONGEST_HEADING = 120;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Finds the best places to cut one text. Each search reads little more than its own range. */
export class Boundaries {
  readonly #text: string;
  readonly #longest: number;
  readonly #blocks: Span[];

  /** Code blocks and table rows of up to `longest` characters are kept whole. */
  constructor(text: string, longest: number) {
    this.#text = text;
    this.#longest = longest;
    this.#blocks = findCodeBlocks(text);
  }

  /** The code block or table row that fits in a chunk, and that a cut at `at` would split. */
  unitAround(at: number): Span | undefined {
    const block = blockAround(this.#blocks, at);
    if (block) return block.end - block.start <= this.#longest ? block : undefined;
    const text = this.#text;
    const from = Math.max(0, at - this.#longest - 1);
    const before = text.slice(from, at);
    if (!before.includes('|')) return undefined;
    const start = skipSpace(text, from + before.lastIndexOf('\n') + 1);
    if (text[start] !== '|' || start >= at) return undefined;
    const [line = ''] = text.slice(start, start + this.#longest + 2).split('\n', 1);
    const end = start + line.trimEnd().length;
    return at < end && end - start <= this.#longest ? { start, end } : undefined;
  }

  /** The strongest end of a sentence, or better, in [from, to]; failing that, the end of a line. */
  strong(from: number, to: number): Cut | undefined {
    const line = this.#bestLineEnd(from, to);
    if (line && line.strength >= Strength.item) return line;
    const at = this.#bestMatch(SENTENCE_END, from, to, (end) => !this.#abbreviates(end) && !this.unitAround(end));
    return at === undefined ? line : { at, strength: Strength.sentence };
  }

  /** The end of a clause or a word in [from, to], or else of a grapheme. `start` is where the chunk begins. */
  weak(start: number, from: number, to: number): number {
    const text = this.#text;
    const between = this.#bestMatch(CLAUSE_END, from, to) ?? this.#bestMatch(WORD_END, from, to);
    if (between !== undefined) return between;
    const middle = (from + to) >>> 1;
    const [before, after] = graphemeAt(text, start, middle);
    let at = before > start ? before : after;
    if (at > start + this.#longest) at = wholeCodePoint(text, middle);
    const word = wordStart(text, start, at);
    return skipSpaceBack(text, word === at ? at : Math.max(graphemeAt(text, start, word)[0], start + 1), start);
  }

  #abbreviates(end: number): boolean {
    return this.#text[end - 1] === '.' && matchesAt(ABBREVIATION, this.#text, end);
  }

  #bestLineEnd(from: number, to: number): Cut | undefined {
    const text = this.#text;
    const range = text.slice(from, to + 2);
    let best: Cut | undefined;
    let bestScore = 0;
    for (let found = range.indexOf('\n'); found !== -1; ) {
      const at = skipSpaceBack(text, from + found, from - 1);
      const next = skipSpace(range, found);
      const following = range.indexOf('\n', found + 1);
      const blank = next < range.length ? following !== -1 && following < next : undefined;
      const strength = at < from || at > to ? Strength.none : this.#lineStrength(at, from + found, blank);
      if (strength > Strength.none && strength >= Math.floor(bestScore)) {
        const score = strength + this.#tieBreak(at);
        if (score > bestScore) [best, bestScore] = [{ at, strength }, score];
      }
      found = following !== -1 && following < next ? range.indexOf('\n', next) : following;
    }
    return best;
  }

  #lineStrength(at: number, newline: number, knownBlank: boolean | undefined): number {
    const text = this.#text;
    const next = skipSpace(text, newline);
    const blank = knownBlank ?? text.slice(newline + 1, next).includes('\n');
    const block = blockAround(this.#blocks, at);
    if (block && block.end - block.start <= this.#longest) return Strength.none;
    if (block) return blank ? Strength.item : Strength.line;
    if (text[next] === '#' && matchesAt(HEADING, text, next)) {
      return this.#endsHeading(at) ? Strength.line : Strength.heading;
    }
    if (blank) return this.#endsHeading(at) ? Strength.line : Strength.paragraph;
    const item = text[at - 1] === '|' || blockAround(this.#blocks, at - 1) || matchesAt(ITEM, text, next);
    return item ? Strength.item : Strength.line;
  }

  /** A heading belongs with the text below it. */
  #endsHeading(at: number): boolean {
    const from = Math.max(0, at - LONGEST_HEADING);
    const before = this.#text.slice(from, at);
    return before.includes('#') && matchesAt(HEADING, this.#text, from + before.lastIndexOf('\n') + 1);
  }

  #bestMatch(pattern: RegExp, from: number, to: number, allows?: (at: number) => boolean): number | undefined {
    const text = this.#text;
    const offset = Math.max(0, from - 4);
    const range = text.slice(offset, to + 1);
    let best: number | undefined;
    let bestScore = -1;
    for (pattern.lastIndex = 0; pattern.test(range); ) {
      const at = offset + pattern.lastIndex;
      if (at < from || at > to) continue;
      const score = this.#tieBreak(at);
      if (score <= bestScore || matchesAt(JOINS_BACKWARDS, text, isSpace(text.charCodeAt(at)) ? at + 1 : at)) continue;
      if (!allows || allows(at)) [best, bestScore] = [at, score];
    }
    return best;
  }

  /** In [0, 1), from the text before `at` alone, so that two texts that share a passage soon cut it alike. */
  #tieBreak(at: number): number {
    let hash = 0;
    for (let index = Math.max(0, at - HASHED_CHARACTERS); index < at; index++) {
      hash = Math.imul(hash + this.#text.charCodeAt(index), 0x9e3779b1);
    }
    return (hash >>> 8) / 2 ** 24;
  }
}
