import { isRecord } from '@reembed/core';
import { toText } from '@reembed/rich-text';
import { escape as escapeHtml } from 'es-toolkit';
import { looksLikeProse } from './names.ts';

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
export function assemble(json: string): string {
  return treeText(JSON.parse(json));
}

function treeText(tree: Tree): string {
  if (tree === null) return '';
  return Array.isArray(tree) ? paragraphs(tree.map(treeText)) : valueText(tree.value, tree.format);
}

export function richText(json: unknown): string {
  if (Array.isArray(json)) {
    if (!json.every((block) => isRecord(block) && 'children' in block)) return '';
    // Strapi's blocks are Slate nodes, as are those of Payload's older editor, whose paragraphs have no type.
    return toText(
      json.map((block) => ({ type: 'paragraph', ...block })),
      'strapi-blocks',
    );
  }
  if (!isRecord(json)) return '';
  if (isRecord(json.root)) return toText(json, 'lexical');
  if (Array.isArray(json.blocks)) return toText(json.blocks.map(editorJsHtml).join(''), 'html');
  return json.type === 'doc' ? toText(json, 'prosemirror') : '';
}

/** An Editor.js block, whose strings are HTML except in code. */
function editorJsHtml(block: unknown): string {
  if (!isRecord(block) || !isRecord(block.data)) return '';
  const { code, level, text, title, message, items, content, html, caption } = block.data;
  if (typeof code === 'string') return `<pre>${escapeHtml(code)}</pre>`;
  const tag = block.type === 'header' ? `h${Number(level) || 2}` : 'div';
  const table = Array.isArray(content) && content.map((row) => `<tr><td>${[row].flat().join('<td>')}</tr>`).join('');
  return [title, text, message, listHtml(items), table && `<table>${table}</table>`, html, caption]
    .map((part) => (typeof part === 'string' ? `<${tag}>${part}</${tag}>` : ''))
    .join('');
}

function listHtml(items: unknown): string {
  if (!Array.isArray(items)) return '';
  const itemHtml = (item: unknown) =>
    isRecord(item) ? `${item.content ?? item.text ?? ''}${listHtml(item.items)}` : item;
  return `<ul>${items.map((item) => `<li>${itemHtml(item)}</li>`).join('')}</ul>`;
}

function stringsText(json: unknown): string {
  if (typeof json === 'string') return json;
  if (typeof json !== 'object' || json === null) return '';
  return paragraphs(Object.entries(json).map(([key, value]) => (looksLikeProse(key) ? stringsText(value) : '')));
}

export function paragraphs(texts: string[]): string {
  return texts.filter((text) => text.trim()).join('\n\n');
}
