import { valueAt } from '@reembed/core';
import { Branch, Fields, nodesTypedBy, PARAGRAPH, type TreeFormat, type TreeNode } from '../tree.ts';

export const portableText: TreeFormat = {
  shape: 'an array of { _type }',
  top(value) {
    const nodes = nodesTypedBy('_type', valueAt(value, '_type') === 'block' ? [value] : value);
    return nodes && gatherLists(nodes);
  },
  read(node) {
    if (node._type === 'span') return typeof node.text === 'string' ? node.text : '';
    if (valueAt(node, 'children.0._type') === 'span' || node._type === 'block') {
      const level = typeof node.style === 'string' && /^h([1-6])$/.exec(node.style)?.[1];
      return new Branch(level ? { kind: 'heading', level } : PARAGRAPH, node.children);
    }
    if (Array.isArray(node.cells)) {
      const cells = node.cells.map((cell) => new Branch({ kind: 'cell' }, new Fields(cell)));
      return new Branch({ kind: 'row' }, cells);
    }
    if (Array.isArray(node.rows)) {
      const { rows, ...fields } = node;
      return new Branch(undefined, [new Fields(fields), new Branch({ kind: 'table' }, rows)]);
    }
    return new Branch(undefined, new Fields(node));
  },
};

/** Portable Text has no list node: neighbouring blocks each carry a `listItem` style and a `level`. */
function gatherLists(nodes: TreeNode[]): unknown[] {
  const top: unknown[] = [];
  const lists: { level: number; style: unknown; items: unknown[] }[] = [];
  for (const node of nodes) {
    if (!node.listItem) {
      lists.length = 0;
      top.push(node);
      continue;
    }
    const level = typeof node.level === 'number' ? node.level : 1;
    let list = lists.at(-1);
    while (list && (list.level > level || (list.level === level && list.style !== node.listItem))) {
      lists.pop();
      list = lists.at(-1);
    }
    if (list?.level !== level) {
      const items: unknown[] = [];
      (list?.items ?? top).push(new Branch({ kind: 'list', ordered: node.listItem === 'number' }, items));
      list = { level, style: node.listItem, items };
      lists.push(list);
    }
    list.items.push(new Branch({ kind: 'item' }, node));
  }
  return top;
}
