import { valueAt } from '@reembed/core';
import type { Block } from '../outline.ts';
import { Branch, Fields, nodesTypedBy, PARAGRAPH, type TreeFormat } from '../tree.ts';

const BLOCKS = new Map<string, Block>([
  ['paragraph', PARAGRAPH],
  ['bulletlist', { kind: 'list', ordered: false }],
  ['tasklist', { kind: 'list', ordered: false }],
  ['orderedlist', { kind: 'list', ordered: true }],
  ['listitem', { kind: 'item' }],
  ['taskitem', { kind: 'item' }],
  ['table', { kind: 'table' }],
  ['tablerow', { kind: 'row' }],
  ['tablecell', { kind: 'cell' }],
  ['tableheader', { kind: 'cell' }],
]);

export const prosemirror: TreeFormat = {
  shape: "{ type: 'doc', content }",
  top: (value) =>
    valueAt(value, 'type') === 'doc' ? nodesTypedBy('type', valueAt(value, 'content') ?? []) : undefined,
  read(node) {
    if (typeof node.text === 'string') return node.text;
    // ProseMirror's own schemas write `bullet_list`, Tiptap's `bulletList`.
    const type = typeof node.type === 'string' ? node.type.replaceAll('_', '').toLowerCase() : '';
    if (type === 'hardbreak') return '\n';
    if (type === 'mention') return new Branch(undefined, valueAt(node, 'attrs.label') ?? valueAt(node, 'attrs.text'));
    if (type === 'heading') return new Branch({ kind: 'heading', level: valueAt(node, 'attrs.level') }, node.content);
    if (type === 'codeblock')
      return new Branch({ kind: 'code', language: valueAt(node, 'attrs.language') }, node.content);
    const block = BLOCKS.get(type);
    if (block) return new Branch(block, node.content);
    return new Branch(PARAGRAPH, [new Fields(node.attrs), new Branch(undefined, node.content)]);
  },
};
