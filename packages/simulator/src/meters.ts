import { type ChunkOptions, chunkText, type TokenCounter } from '@reembed/text';

export interface Bill {
  tokens: number;
  /** The part of `tokens` that went on each document's first version, which no strategy can avoid. */
  firstVersionTokens: number;
}

/** Prices the reads of a trace's documents. */
export abstract class Meter {
  readonly bill: Bill = { tokens: 0, firstVersionTokens: 0 };
  readonly #seen = new Set<number>();

  /** Returns the tokens that this version of the document sends to the model. */
  read(document: number, text: string): number {
    const tokens = this.tokensFor(document, text);
    this.bill.tokens += tokens;
    if (!this.#seen.has(document)) this.bill.firstVersionTokens += tokens;
    this.#seen.add(document);
    return tokens;
  }

  protected abstract tokensFor(document: number, text: string): number;
}

/** Pays as the service does: for each chunk that no document holds at that moment. */
export class ChunkMeter extends Meter {
  /** Each document's current chunks. */
  readonly chunks = new Map<number, string[]>();
  readonly #held = new Map<string, { chunk: string; holders: number }>();
  readonly #count: TokenCounter;
  readonly #options: ChunkOptions;

  constructor(count: TokenCounter, options: ChunkOptions) {
    super();
    this.#count = count;
    this.#options = options;
  }

  protected tokensFor(document: number, text: string): number {
    const before = this.chunks.get(document) ?? [];
    const after = chunkText(text, this.#options, before);
    let tokens = 0;
    for (const [index, cut] of after.entries()) {
      let held = this.#held.get(cut);
      if (!held) {
        // A slice would keep the whole version that it came from in memory.
        held = { chunk: structuredClone(cut), holders: 0 };
        this.#held.set(held.chunk, held);
        tokens += this.#count(held.chunk);
      }
      held.holders++;
      after[index] = held.chunk;
    }
    for (const chunk of before) {
      const held = this.#held.get(chunk);
      if (held && --held.holders === 0) this.#held.delete(chunk);
    }
    this.chunks.set(document, after);
    return tokens;
  }
}

/** Pays for the whole document at every read. Only the words that changed are counted anew. */
export class WholeDocumentMeter extends Meter {
  readonly #last = new Map<number, { text: string; tokens: number }>();
  readonly #count: TokenCounter;

  constructor(count: TokenCounter) {
    super();
    this.#count = count;
  }

  protected tokensFor(document: number, text: string): number {
    const last = this.#last.get(document) ?? { text: '', tokens: 0 };
    const shorter = Math.min(text.length, last.text.length);
    let head = sharedLength(shorter, (from, to) => text.slice(from, to) === last.text.slice(from, to));
    let tail = sharedLength(shorter - head, (from, to) => fromEnd(text, from, to) === fromEnd(last.text, from, to));
    // Both characters around a break must be shared, or it may be a break in one version only.
    do head--;
    while (head > 0 && !breaksTokens(text, head));
    do tail--;
    while (tail > 0 && !breaksTokens(text, text.length - tail));
    const changed = (version: string) => version.slice(Math.max(head, 0), version.length - Math.max(tail, 0));
    const tokens = last.tokens + this.#count(changed(text)) - this.#count(changed(last.text));
    this.#last.set(document, { text, tokens });
    return tokens;
  }
}

const TOKEN_BREAK = /(?<=\n)\S|(?<=[a-z]) /y;

/** No cl100k token spans the start of an unindented line, or the end of a word before a space. */
function breaksTokens(text: string, at: number): boolean {
  TOKEN_BREAK.lastIndex = at;
  return TOKEN_BREAK.test(text);
}

const fromEnd = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from);

/** Bisects, since comparing slices is many times faster than a loop over characters. */
function sharedLength(most: number, same: (from: number, to: number) => boolean): number {
  let low = 0;
  for (let high = most; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (same(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
