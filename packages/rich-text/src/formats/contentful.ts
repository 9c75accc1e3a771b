import { valueAt } from '@reembed/core';
import type { Block } from '../outline.ts';
import { Branch, Fields, nodesTypedBy, PARAGRAPH, type TreeFormat } from '../tree.ts';

const BLOCKS = new Map<unknown, Block>([
  ...[1, 2, 3, 4, 5, 6].map((level) => [`heading-${level}`, { kind: 'heading', level }] as const),
  ['unordered-list', { kind: 'list', ordered: false }],
  ['ordered-list', { kind: 'list', ordered: true }],
  ['list-item', { kind: 'item' }],
  ['table', { kind: 'table' }],
  ['table-row', { kind: 'row' }],
  ['table-cell', { kind: 'cell' }],
  ['table-header-cell', { kind: 'cell' }],
]);

export const contentful: TreeFormat = {
  shape: "{ nodeType: 'document', content }",
  top: (value) =>
    valueAt(value, 'nodeType') === 'document' ? nodesTypedBy('nodeType', valueAt(value, 'content')) : undefined,
  read(node) {
    const type = typeof node.nodeType === 'string' ? node.nodeType : '';
    if (typeof node.value === 'string') return node.value;
    if (type.endsWith('hyperlink')) return new Branch(undefined, node.content);
    // An embedded entry has fields only where its link was resolved.
    if (type.startsWith('embedded-')) return new Branch(undefined, new Fields(valueAt(node, 'data.target.fields')));
    return new Branch(BLOCKS.get(type) ?? PARAGRAPH, node.content);
  },
};
