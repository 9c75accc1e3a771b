export type Block =
  | { kind: 'paragraph' | 'item' | 'table' | 'row' | 'cell' }
  | { kind: 'heading'; level: unknown }
  | { kind: 'list'; ordered: boolean }
  | { kind: 'code'; language?: unknown };

/** What can stand between two runs of text. The widest that was asked for wins. */
const GAPS = ['', ' ', '\n', '\n\n'] as const;
const [NONE, SPACE, LINE, BLANK_LINE] = [0, 1, 2, 3];
/** Deeper lists are not indented further, so that the output stays linear in the input. */
const DEEPEST_INDENT = 6;

/** Writes blocks and text, in document order, as the Markdown outline that the chunker cuts at. */
export class Outline {
  readonly #parts: string[] = [];
  readonly #open: Block[] = [];
  readonly #depth = { paragraph: 0, heading: 0, list: 0, item: 0, table: 0, row: 0, cell: 0, code: 0 };
  readonly #lists: { ordered: boolean; items: number }[] = [];
  #gap = NONE;
  // Markers wait for text, so that an empty block leaves nothing behind.
  #bullet = '';
  #hashes = '';
  #bars = '';
  #cellsInRow = 0;
  #code: string[] = [];

  get inCode(): boolean {
    return this.#depth.code > 0;
  }

  open(block: Block): void {
    if (!this.#onOneLine && !this.inCode) this.#mark(block);
    if (block.kind === 'list') this.#lists.push({ ordered: block.ordered, items: 0 });
    this.#boundary(block);
    this.#depth[block.kind]++;
    this.#open.push(block);
  }

  close(): void {
    const block = this.#open.pop();
    if (!block) return;
    this.#depth[block.kind]--;
    if (block.kind === 'list') this.#lists.pop();
    if (block.kind === 'code' && !this.inCode) this.#fence(block.language);
    if (!this.#onOneLine) {
      if (block.kind === 'heading') this.#hashes = '';
      if (block.kind === 'item') this.#bullet = '';
      if (block.kind === 'row' || block.kind === 'table') this.#bars = '';
    }
    this.#boundary(block);
  }

  /** A newline is a line break; other white space collapses, except in code. */
  text(text: string): void {
    if (this.inCode) {
      if (text) this.#code.push(text);
      return;
    }
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) this.#widen(this.#gap >= LINE ? this.#blockGap : this.#onOneLine ? SPACE : LINE);
      const collapsed = line.replace(/\s+/g, ' ');
      if (collapsed.startsWith(' ')) this.#widen(SPACE);
      if (collapsed.trim()) this.#write(collapsed.trim());
      if (collapsed.endsWith(' ')) this.#widen(SPACE);
    }
  }

  finish(): string {
    while (this.#open.length > 0) this.close();
    return this.#parts.join('');
  }

  get #onOneLine(): boolean {
    return this.#depth.heading + this.#depth.cell > 0;
  }

  get #blockGap(): number {
    if (this.#onOneLine) return SPACE;
    return this.#depth.list + this.#depth.table > 0 ? LINE : BLANK_LINE;
  }

  #mark(block: Block): void {
    if (block.kind === 'heading') {
      const level = typeof block.level === 'object' ? 0 : Math.trunc(Number(block.level));
      this.#hashes = `${'#'.repeat(Math.min(Math.max(level || 2, 1), 6))} `;
    } else if (block.kind === 'item') {
      const list = this.#lists.at(-1);
      const indent = '  '.repeat(Math.min(Math.max(this.#lists.length - 1, 0), DEEPEST_INDENT));
      this.#bullet = list?.ordered ? `${indent}${++list.items}. ` : `${indent}- `;
    } else if (block.kind === 'row') this.#cellsInRow = 0;
    else if (block.kind === 'cell' && this.#cellsInRow++ > 0) this.#bars += '| ';
  }

  #boundary(block: Block): void {
    if (!this.inCode) this.#widen(block.kind === 'cell' ? SPACE : this.#blockGap);
    else if (!this.#code.at(-1)?.endsWith('\n')) this.text('\n');
  }

  #fence(language: unknown): void {
    const code = this.#code
      .join('')
      .replace(/\r\n?/g, '\n')
      .replace(/^\s*\n/, '')
      .trimEnd();
    this.#code = [];
    if (!code) return;
    if (this.#onOneLine) {
      this.text(code);
      return;
    }
    const longestRun = code.matchAll(/`+/g).reduce((longest, [run]) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    const label = typeof language === 'string' && /^[\w+#.-]{1,30}$/.test(language) ? language : '';
    this.#bullet = '';
    this.#write(`${fence}${label}\n${code}\n${fence}`);
  }

  #widen(gap: number): void {
    this.#gap = Math.max(this.#gap, gap);
  }

  #write(text: string): void {
    const gap = this.#parts.length > 0 ? GAPS[this.#gap] : '';
    this.#parts.push(`${gap}${this.#bullet}${this.#hashes}${this.#bars}${text}`);
    this.#gap = NONE;
    this.#bullet = this.#hashes = this.#bars = '';
  }
}
