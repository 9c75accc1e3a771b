import { graphemeAt, isSpace, skipSpace, skipSpaceBack } from './characters.ts';

const GRAPHEME_CONTEXT = 256;

/**
 * Where the chunk that follows a cut at `cut` begins: up to `overlap` characters before it, at the start of a word.
 * A run of white space counts as one character, so that rewrapping the text does not move it.
 */
export function overlapStart(text: string, cut: number, overlap: number): number {
  let at = cut;
  for (let left = overlap; left > 0 && at > 0; left--) {
    at = isSpace(text.charCodeAt(at - 1)) ? skipSpaceBack(text, at) : at - 1;
  }
  if (at === cut || at === 0 || isSpace(text.charCodeAt(at - 1))) return skipSpace(text, at);
  for (let space = at, left = overlap / 2; space < cut && left > 0; space++, left--) {
    if (isSpace(text.charCodeAt(space))) return skipSpace(text, space);
  }
  // A flag is four code units, and a long run of them pairs up right only from the start of one.
  const floor = at - GRAPHEME_CONTEXT + ((cut - at) % 4);
  const [start, end] = graphemeAt(text, Math.max(0, floor), at);
  return skipSpace(text, start === at ? at : Math.min(end, cut));
}

/** The reverse: a cut after which a chunk would begin at `start`. If there is none, the cut just before `start`. */
export function cutForOverlap(text: string, start: number, overlap: number): number {
  let at = start;
  for (let left = overlap; left > 0 && at < text.length; left--) {
    at = isSpace(text.charCodeAt(at)) ? skipSpace(text, at) : at + 1;
  }
  let inWord: number | undefined;
  for (at = skipSpaceBack(text, at); at > start; at = skipSpaceBack(text, at - 1)) {
    const endsWord = isSpace(text.charCodeAt(at));
    if (!endsWord && inWord !== undefined) continue;
    if (overlapStart(text, at, overlap) !== start) break;
    if (endsWord) return at;
    inWord = at;
  }
  return inWord ?? skipSpaceBack(text, start);
}

/** The text of the chunk that runs from the cut at `from` to the cut at `to`. */
export function chunkBetween(text: string, from: number, to: number, overlap: number): string {
  const start = overlapStart(text, from, overlap);
  const own = skipSpace(text, from);
  if (own - start <= overlap + 2) return text.slice(start, to);
  return text.slice(start, own).replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' ')) + text.slice(own, to);
}
