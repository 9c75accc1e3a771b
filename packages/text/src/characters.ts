const WIDE_SPACE = /\s/;
/** Scripts that put no space between words, with their punctuation. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
/** Characters that join neither neighbour, which spares most cuts the segmenter. */
const TWO_PLAIN = /[ -\u02ff\u2018-\u2027\u3000-\u3029\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uff01-\uff60]{2}/y;
const LONGEST_WORD = 32;
/** A shorter chunk that ends inside a word was never cut so: it is an old chunk, found at the start of a new word. */
const SHORTEST_FORCED_CUT = 8;
const LONGEST_EMOJI = 15;
const GRAPHEME_REACH = 64;
const LONGEST_CONTEXT = 2048;
const graphemes = new Intl.Segmenter();

/** White space as `String.prototype.trim` sees it. */
export function isSpace(code: number): boolean {
  if (code < 0xa0) return code === 32 || (code >= 9 && code <= 13);
  const possible = code === 0xa0 || code === 0x1680 || (code >= 0x2000 && code <= 0x3000) || code === 0xfeff;
  return possible && WIDE_SPACE.test(String.fromCharCode(code));
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

export function skipSpaceBack(text: string, from: number, floor = 0): number {
  let at = from;
  while (at > floor && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

export function isUnspaced(character: string): boolean {
  return UNSPACED.test(character);
}

function inWord(character: string): boolean {
  return WORD_CHARACTER.test(character) && !isUnspaced(character);
}

/**
 * The start of the word that a cut at `at` would split, or `at` if it splits none. A run too long to be a word does not
 * count, nor one that fills the chunk from `floor`. We never make such a cut, so finding one means that the text changed.
 */
export function wordStart(text: string, floor: number, at: number): number {
  if (isSpace(text.charCodeAt(at)) || !inWord(text.charAt(at))) return at;
  for (let start = at; start > Math.max(floor, at - LONGEST_WORD); start--) {
    if (!inWord(text.charAt(start - 1))) return start;
  }
  return at;
}

/** The grapheme that holds `at`, as [start, end). `floor` is a known boundary before it. */
export function graphemeAt(text: string, floor: number, at: number): [number, number] {
  // Flags pair up from the start of their run, so the context reaches back to the known boundary.
  const found = graphemes.segment(text.slice(floor, at + GRAPHEME_REACH)).containing(at - floor);
  return found ? [floor + found.index, floor + found.index + found.segment.length] : [at, at];
}

/** Whether a cut at `at` would split a word or a grapheme. One that fills the chunk from `floor` has to be split. */
export function splitsText(text: string, floor: number, at: number): boolean {
  if (at >= text.length || isSpace(text.charCodeAt(at)) || isSpace(text.charCodeAt(at - 1))) return false;
  const wordFloor = at - floor < SHORTEST_FORCED_CUT ? -1 : floor;
  if (wordStart(text, wordFloor, at) < at || wholeCodePoint(text, at) > at) return true;
  TWO_PLAIN.lastIndex = at - 1;
  if (at <= floor || TWO_PLAIN.test(text)) return false;
  const context = Math.max(floor, at - LONGEST_CONTEXT);
  const [start, end] = graphemeAt(text, context, at);
  return start < at && (start > context || end - start <= LONGEST_EMOJI);
}

/** `at`, or the position after it if `at` is in the middle of a surrogate pair. */
export function wholeCodePoint(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at;
}
