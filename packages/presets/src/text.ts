import { isRecord } from '@reembed/core';
import { toText } from '@reembed/rich-text';

/** `json` is a column that may hold rich text, told by its shape; `strings` is JSON whose every string is text. */
export type ValueFormat = 'plain' | 'markdown' | 'html' | 'json' | 'strings';

type Tree = Tree[] | { format: ValueFormat; value: string | null } | null;

export function valueText(value: unknown, format: ValueFormat): string {
  if (typeof value !== 'string') return '';
  if (format === 'plain') return value;
  if (format === 'json') return richText(JSON.parse(value));
  if (format === 'strings') return stringsText(JSON.parse(value));
  return toText(value, format);
}

/** The text of a tree that `tree` and `rows` built. */
export function assemble(value: unknown): string {
  return typeof value === 'string' ? treeText(JSON.parse(value)) : '';
}

function treeText(tree: Tree): string {
  if (tree === null) return '';
  return Array.isArray(tree) ? paragraphs(tree.map(treeText)) : valueText(tree.value, tree.format);
}

function richText(json: unknown): string {
  if (Array.isArray(json)) {
    const isBlocks = json.every((block) => isRecord(block) && 'type' in block && 'children' in block);
    return isBlocks ? toText(json, 'strapi-blocks') : '';
  }
  if (!isRecord(json)) return '';
  if (isRecord(json.root)) return toText(json, 'lexical');
  return json.type === 'doc' ? toText(json, 'prosemirror') : '';
}

function stringsText(json: unknown): string {
  if (typeof json === 'string') return json;
  return typeof json === 'object' && json !== null ? paragraphs(Object.values(json).map(stringsText)) : '';
}

function paragraphs(texts: string[]): string {
  return texts.filter((text) => text.trim()).join('\n\n');
}
