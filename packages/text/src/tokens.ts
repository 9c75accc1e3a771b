import { Boundaries } from './boundaries.ts';
import { skipSpace, wholeCodePoint } from './characters.ts';

export type TokenCounter = (text: string) => number;

/** Byte-pair encoding is quadratic in the length of a run of letters, of symbols or of white space. */
const LONGEST_RUN = 256;
const RUN = /\p{L}+|[^\s\p{L}\p{N}]+|\s+/gu;
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** Counts cl100k tokens. A run of more than 256 characters is counted in parts, which can add a token for each. */
export async function loadTokenCounter(): Promise<TokenCounter> {
  const { countTokens } = await import('gpt-tokenizer/encoding/cl100k_base');
  return (text) => {
    let tokens = 0;
    let counted = 0;
    for (const { 0: run, index } of text.length > LONGEST_RUN ? text.matchAll(RUN) : []) {
      for (let at = index + LONGEST_RUN; at < index + run.length; at += LONGEST_RUN) {
        const cut = wholeCodePoint(text, at);
        tokens += countTokens(text.slice(counted, cut), AS_PLAIN_TEXT);
        counted = cut;
      }
    }
    return tokens + countTokens(text.slice(counted), AS_PLAIN_TEXT);
  };
}

/** Splits each chunk that has more than `maxTokens`. A single code point is never split, even if it has more. */
export async function fitToTokens(chunks: string[], maxTokens: number): Promise<string[]> {
  // A token is at least one byte, and a UTF-16 code unit at most three.
  const surelyFits = (chunk: string) => chunk.length * 3 <= maxTokens || Buffer.byteLength(chunk) <= maxTokens;
  if (chunks.every(surelyFits)) return chunks;
  const count = await loadTokenCounter();

  const fit = (chunk: string): string[] => {
    const tokens = surelyFits(chunk) ? 0 : count(chunk);
    if (tokens <= maxTokens || wholeCodePoint(chunk, 1) === chunk.length) return [chunk];
    return split(chunk, Math.ceil((tokens * 1.1) / maxTokens)).flatMap(fit);
  };
  return chunks.flatMap(fit);
}

/** About `parts` pieces of like length, and at least two. */
function split(chunk: string, parts: number): string[] {
  const text = chunk.trim();
  const usual = text.length / parts;
  const boundaries = new Boundaries(text, Math.min(text.length - 1, Math.ceil(usual * 1.5)));
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > usual * 1.3 && wholeCodePoint(text, start + 1) < text.length) {
    const from = start + Math.ceil(usual * 0.7);
    const to = Math.max(from, Math.min(start + Math.floor(usual * 1.15), text.length - 1));
    let cut = boundaries.strong(from, to)?.at ?? boundaries.weak(start, from, to);
    if (cut <= start || cut >= text.length) cut = wholeCodePoint(text, start + 1);
    pieces.push(text.slice(start, cut));
    start = skipSpace(text, cut);
  }
  return start < text.length ? [...pieces, text.slice(start)] : pieces;
}
