import { valueAt } from '@reembed/core';
import { Branch, Fields, nodesTypedBy, PARAGRAPH, type TreeFormat } from '../tree.ts';

export const strapiBlocks: TreeFormat = {
  shape: 'an array of { type, children }',
  top: (value) => nodesTypedBy('type', value),
  read(node) {
    const { children, ...fields } = node;
    if (typeof node.text === 'string' && !children) return node.text;
    switch (node.type) {
      case 'link':
        return new Branch(undefined, children);
      case 'heading':
        return new Branch({ kind: 'heading', level: node.level }, children);
      case 'list':
        return new Branch({ kind: 'list', ordered: node.format === 'ordered' }, children);
      case 'list-item':
        return new Branch({ kind: 'item' }, children);
      case 'code':
        return new Branch({ kind: 'code', language: node.language }, children);
      case 'image':
        return new Branch(
          PARAGRAPH,
          new Fields([valueAt(node, 'image.alternativeText'), valueAt(node, 'image.caption')]),
        );
      default:
        return new Branch(PARAGRAPH, [new Fields(fields), new Branch(undefined, children)]);
    }
  },
};
