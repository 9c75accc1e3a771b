import { valueAt } from '@reembed/core';
import { Branch, Fields, nodesTypedBy, PARAGRAPH, type TreeFormat } from '../tree.ts';

export const lexical: TreeFormat = {
  shape: '{ root: { children } }',
  top: (value) => nodesTypedBy('type', valueAt(value, 'root.children')),
  read(node) {
    // Only text nodes have a mode; a custom node may have a `text` field too.
    if (typeof node.text === 'string' && (node.type === 'text' || 'mode' in node || node.type === 'code-highlight')) {
      return node.text;
    }
    const { children, ...fields } = node;
    switch (node.type) {
      case 'linebreak':
        return '\n';
      case 'tab':
        return '\t';
      case 'link':
      case 'autolink':
      case 'mark':
        return new Branch(undefined, children);
      case 'paragraph':
      case 'quote':
        return new Branch(PARAGRAPH, children);
      case 'heading':
      case 'extended-heading':
        return new Branch({ kind: 'heading', level: typeof node.tag === 'string' && node.tag.slice(1) }, children);
      case 'list':
        return new Branch({ kind: 'list', ordered: node.listType === 'number' }, children);
      case 'listitem':
        // A nested list sits in an item of its own, which takes no number.
        return new Branch(valueAt(children, '0.type') === 'list' ? undefined : { kind: 'item' }, children);
      case 'code':
        return new Branch({ kind: 'code', language: node.language }, children);
      case 'table':
        return new Branch({ kind: 'table' }, children);
      case 'tablerow':
        return new Branch({ kind: 'row' }, children);
      case 'tablecell':
        return new Branch({ kind: 'cell' }, children);
      case 'upload':
      case 'relationship':
        // A populated `value` is another document, which may be a draft.
        return new Branch(PARAGRAPH, new Fields([valueAt(node, 'value.alt'), node.fields]));
      default:
        return new Branch(PARAGRAPH, [new Fields(fields), new Branch(undefined, children)]);
    }
  },
};
