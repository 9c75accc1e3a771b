const range = (first: number, length: number) => Array.from({ length }, (_, i) => String.fromCodePoint(first + i));
const join = (bases: string[], marks: string[]) => bases.flatMap((base) => marks.map((mark) => base + mark));

/** `letters` are whole graphemes. */
export const SCRIPTS = {
  latin: { letters: [...'etaoinshrdlucmfwypé'], space: ' ', comma: ', ', stop: '. ' },
  cyrillic: { letters: range(0x430, 32), space: ' ', comma: ', ', stop: '. ' },
  arabic: { letters: join(range(0x628, 18), ['', '\u064e']), space: ' ', comma: '، ', stop: '؟ ' },
  devanagari: { letters: join(range(0x915, 20), ['', 'ि', 'े', '्र']), space: ' ', comma: ', ', stop: '। ' },
  chinese: { letters: [...range(0x4e00, 300), ...range(0x20000, 10)], space: '', comma: '，', stop: '。' },
  thai: { letters: join(range(0xe01, 30), ['', 'ี', 'ู้', 'ำ']), space: '', comma: '', stop: ' ' },
  emoji: { letters: ['👩‍👩‍👧‍👦', '🇳🇿', '🇯🇵', '👍🏽', '1️⃣', ...range(0x1f600, 40)], space: '', comma: '', stop: '' },
};
export type Script = keyof typeof SCRIPTS;

/** Writes and edits seeded Markdown, for tests and benchmarks. */
export class Writer {
  readonly #script: (typeof SCRIPTS)[Script];
  #state: number;

  constructor(seed: number, script: Script = 'latin') {
    this.#state = seed;
    this.#script = SCRIPTS[script];
  }

  /** An integer in [low, high]. */
  between(low: number, high: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.#state / 2 ** 32) * (high - low + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  #some(low: number, high: number, make: () => string, separator = ''): string {
    return Array.from({ length: this.between(low, high) }, make).join(separator);
  }

  word(): string {
    return this.#some(2, this.#script.space ? 8 : 3, () => this.pick(this.#script.letters));
  }

  words(): string {
    return this.#some(3, 8, () => this.word(), this.#script.space);
  }

  sentence(): string {
    const clauses = this.#some(1, 3, () => this.words(), this.#script.comma);
    return clauses.replace(/^./u, (first) => first.toUpperCase()) + this.#script.stop;
  }

  paragraph(): string {
    return this.#some(1, 8, () => this.sentence()).trimEnd();
  }

  code(): string {
    const line = () => this.pick([`# ${this.words()}`, `  ${this.word()}(${this.word()}). Next();`, '']);
    return `\`\`\`js\n${this.#some(2, 24, line, '\n')}\n\`\`\``;
  }

  table(): string {
    return this.#some(2, 12, () => `| ${this.word()} | ${this.sentence()}${this.words()} |`, '\n');
  }

  block(): string {
    const kind = this.between(1, 20);
    if (kind <= 3) return `## ${this.words()}`;
    if (kind === 4) return this.code();
    if (kind === 5) return this.table();
    if (kind === 6) return this.#some(2, 8, () => `- ${this.words()}`, '\n');
    return this.paragraph();
  }

  /** At least `length` characters. */
  document(length: number, block = () => this.block(), separator = '\n\n'): string {
    let text = block();
    while (text.length < length) text += separator + block();
    return text;
  }

  /** Adds a few words or a sentence somewhere. */
  touch(text: string): string {
    const space = text.indexOf(this.#script.space || this.#script.stop.trim() || '\n', this.between(0, text.length));
    const at = space === -1 ? text.length : space;
    return text.slice(0, at) + this.#script.space + this.words() + text.slice(at);
  }

  /** Types, deletes, splits, joins or moves, keeping the text near `length` characters. */
  edit(text: string, length: number): string {
    const blocks = text.split('\n\n');
    const at = this.between(0, blocks.length - 1);
    const kind = this.between(1, 10);
    if (kind <= 3) return this.touch(text);
    if (kind === 4) blocks.splice(this.between(0, blocks.length), 0, ...blocks.splice(at, 1));
    else if (kind === 5) blocks.splice(at, 2, blocks.slice(at, at + 2).join(' '));
    else if (text.length < length) blocks.splice(at, 0, this.block());
    else if (kind <= 7) blocks.splice(at, 1);
    else {
      const points = [...(blocks[at] as string)];
      points.splice(this.between(0, points.length), this.between(1, 200), this.pick(['', '\n\n']));
      blocks[at] = points.join('');
    }
    return blocks.join('\n\n');
  }
}
