/** Shown wherever a model is named, so that nobody takes its results for semantic search. */
export const STAND_IN_MODEL = 'lexical-stand-in';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`;
/** A run of a script that does not space its words, or else a word or an emoji. */
const TERM = new RegExp(
  String.raw`([${UNSPACED}]{1,256})|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]{1,256}|\p{Extended_Pictographic}`,
  'gv',
);
const STOP_WORDS = new Set(
  'a an and are as at be but by can do for from how i in is it of on or that the this to was we what with you'.split(
    ' ',
  ),
);
const STEM_LENGTH = 5;
/** Places for each term. With several, two terms that collide in one place still differ in the rest. */
const PLACES = 8;

function weighTerms(text: string): Map<string, number> {
  const weights = new Map<string, number>();
  // Each repeat adds half as much as the one before, so that a common word does not drown a rare one.
  const add = (term: string, weight: number) => weights.set(term, weight + (weights.get(term) ?? 0) / 3);
  const folded = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
  for (const [term, unspaced] of folded.matchAll(TERM)) {
    if (unspaced) {
      let previous = '';
      for (const character of unspaced) {
        add(character, 0.5);
        if (previous) add(previous + character, 1);
        previous = character;
      }
    } else if (STOP_WORDS.has(term)) {
      add(term, 0.1);
    } else {
      add(term, 1);
      add(`~${term.replace(/s$/, '').slice(0, STEM_LENGTH)}`, 0.5);
    }
  }
  return weights;
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

function scatter(vector: Float32Array, term: string, weight: number): void {
  const seed = fnv1a(term);
  for (let place = 0; place < PLACES; place++) {
    let mixed = seed + Math.imul(place, 0x9e3779b9);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    mixed ^= mixed >>> 16;
    const index = (mixed >>> 1) % vector.length;
    vector[index] = (vector[index] ?? 0) + (mixed & 1 ? weight : -weight);
  }
}

/** A unit vector of the text's hashed words: texts that share words are near, whatever they mean. */
export function lexicalVector(text: string, dimensions: number): Float32Array {
  const vector = new Float32Array(dimensions);
  for (const [term, weight] of weighTerms(text)) scatter(vector, term, weight);
  let squares = 0;
  for (const value of vector) squares += value * value;
  if (squares === 0) return vector.with((fnv1a(text) >>> 0) % dimensions, 1);
  const length = Math.sqrt(squares);
  for (let index = 0; index < dimensions; index++) vector[index] = (vector[index] ?? 0) / length;
  return vector;
}
