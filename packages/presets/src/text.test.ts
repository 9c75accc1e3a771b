import { expect, test } from 'vitest';
import { valueText } from './text.ts';

const json = (value) => valueText(JSON.stringify(value), 'json');

test('reads each kind of Editor.js block', () => {
  const blocks = [
    { type: 'quote', data: { text: 'Time and <i>tide</i>', caption: 'Proverb', alignment: 'left' } },
    { type: 'list', data: { items: ['Ebb', { content: 'Flood', items: [{ content: 'Spring' }] }] } },
    { type: 'table', data: { content: [['High', '4 m']] } },
    { type: 'code', data: { code: 'a <b> c' } },
    { type: 'image', data: { file: { url: '/assets/1' }, caption: 'The bar' } },
    { type: 'delimiter' },
  ];
  expect(json({ blocks })).toBe(
    'Time and tide\n\nProverb\n\n- Ebb\n- Flood\n  - Spring\n\nHigh | 4 m\n\n```\na <b> c\n```\n\nThe bar',
  );
});

test('reads Slate, whose paragraphs and leaves have no type', () => {
  const slate = [
    { type: 'h2', children: [{ text: 'Tides' }] },
    { children: [{ text: 'They ' }, { text: 'rise.', bold: true }] },
  ];
  expect(json(slate)).toBe('Tides\n\nThey rise.');
});

test('takes no text from JSON that is not rich text', () => {
  for (const value of [{ theme: 'dark' }, ['a', 'b'], 'text', 1, null]) expect(json(value)).toBe('');
});
