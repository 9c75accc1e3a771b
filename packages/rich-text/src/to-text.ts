import { messageOf, parseJson, type RichTextFormat, type TextFormat, UserError } from '@reembed/core';
import { contentful } from './formats/contentful.ts';
import { htmlText } from './formats/html.ts';
import { lexical } from './formats/lexical.ts';
import { markdownText } from './formats/markdown.ts';
import { portableText } from './formats/portable-text.ts';
import { prosemirror } from './formats/prosemirror.ts';
import { strapiBlocks } from './formats/strapi-blocks.ts';
import { type TreeFormat, treeText } from './tree.ts';

const READERS: Record<RichTextFormat, (value: unknown) => string> = {
  html: fromString(htmlText),
  markdown: fromString(markdownText),
  'strapi-blocks': fromTree(strapiBlocks),
  lexical: fromTree(lexical),
  contentful: fromTree(contentful),
  'portable-text': fromTree(portableText),
  prosemirror: fromTree(prosemirror),
};

/** The text to embed for a column's value. JSON formats take the parsed value or its JSON text. */
export function toText(value: unknown, format: TextFormat | undefined): string {
  if (value === null || value === undefined) return '';
  if (format === undefined) return plainText(value);
  if (typeof format === 'function') return callFormat(format, value);
  try {
    return READERS[format](value);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`cannot read the value as ${format}: ${messageOf(error)}`) : error;
  }
}

function plainText(value: unknown): string {
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) return value.toJSON() ?? '';
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return value.join(', ');
  return JSON.stringify(value);
}

function callFormat(format: (value: unknown) => string, value: unknown): string {
  let text: unknown;
  try {
    text = format(value);
  } catch (error) {
    // The message may quote the document, so only the kind of error and its place are passed on.
    const place =
      error instanceof Error ? error.stack?.replace(error.message, '').match(/\n\s+(at .*:\d+\)?)/)?.[1] : '';
    throw new UserError(
      `the format function threw ${error instanceof Error ? error.name : 'a value'} ${place ?? ''}`.trim(),
    );
  }
  if (typeof text === 'string') return text;
  throw new UserError(
    `the format function must return a string, not ${text instanceof Promise ? 'a promise' : typeof text}`,
  );
}

function fromString(read: (source: string) => string) {
  return (value: unknown) => {
    if (typeof value !== 'string') throw new UserError('expected a string');
    return read(value);
  };
}

function fromTree(format: TreeFormat) {
  return (value: unknown) => {
    const document = typeof value === 'string' ? parseJson(value.trim() || 'null') : value;
    // Editors that were never typed in store null, {} or [].
    if (typeof document === 'object' && Object.keys(document ?? {}).length === 0) return '';
    const top = format.top(document);
    if (!top) throw new UserError(`expected ${format.shape}`);
    return treeText(format, top);
  };
}
