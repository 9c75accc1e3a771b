import { partitionPoint } from './partition-point.ts';

export interface Span {
  start: number;
  end: number;
}

const MAX_INDENT = 12;

function startsLine(text: string, at: number): boolean {
  let start = at;
  while (start > at - MAX_INDENT && (text[start - 1] === ' ' || text[start - 1] === '\t')) start--;
  return start === 0 || text[start - 1] === '\n';
}

/** Each line that starts with `fence`, from there to its end. */
function fenceLines(text: string, fence: string): Span[] {
  const lines: Span[] = [];
  for (let start = text.indexOf(fence); start !== -1; ) {
    const newline = text.indexOf('\n', start);
    const end = newline === -1 ? text.length : newline;
    if (startsLine(text, start)) lines.push({ start, end });
    start = text.indexOf(fence, end);
  }
  return lines;
}

/** Markdown's fenced code blocks, in order. A fence that never closes makes no block. */
export function findCodeBlocks(text: string): Span[] {
  const blocks: Span[] = [];
  const fences = [...fenceLines(text, '```'), ...fenceLines(text, '~~~')].sort((a, b) => a.start - b.start);
  let open: { start: number; fence: string } | undefined;
  for (const { start: index, end } of fences) {
    const line = text.slice(index, end);
    let length = 3;
    while (line[length] === line[0]) length++;
    if (!open) {
      if (!line.includes('`', length)) open = { start: index, fence: line.slice(0, length) };
    } else if (line.startsWith(open.fence) && line.trimEnd().length === length) {
      blocks.push({ start: open.start, end: index + length });
      open = undefined;
    }
  }
  return blocks;
}

/** The block that a cut at `at` would split. */
export function blockAround(blocks: Span[], at: number): Span | undefined {
  const block = blocks[partitionPoint(blocks, ({ end }) => end <= at)];
  return block && block.start < at ? block : undefined;
}
