import { RICH_TEXT_FORMATS, UserError } from '@reembed/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toText } from './index.ts';

const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const parent =
  (type, rest = {}) =>
  (children) => ({ type, ...rest, children });
const holder = (type, attrs?) => (content) => ({ type, attrs, content });
const node = (nodeType) => (content) => ({ nodeType, data: {}, content });
const tag = (name) => (children) => `<${name}>${children.join('')}</${name}>`;
const block = (rest) => (children) => ({ _type: 'block', _key: 'k', markDefs: [], ...rest, children });

/** How each format writes the same document. */
const WRITERS = {
  html: {
    document: (blocks) => blocks.join('\n'),
    text: escapeHtml,
    link: (text) => `<a href="https://example.com">${text}</a>`,
    paragraph: tag('p'),
    heading: tag('h2'),
    list: (items) => tag('ol')(items.map(tag('li'))),
  },
  markdown: {
    document: (blocks) => blocks.join('\n\n'),
    text: (text) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&'),
    link: (text) => `[${text}](https://example.com)`,
    paragraph: (children) => children.join(''),
    heading: (children) => `## ${children.join('')}`,
    list: (items) => items.map((item) => `1. ${item.join('')}`).join('\n'),
  },
  'strapi-blocks': {
    document: (blocks) => blocks,
    text: (text) => ({ type: 'text', text, bold: true }),
    link: (text) => parent('link', { url: 'https://example.com' })([text]),
    paragraph: parent('paragraph'),
    heading: parent('heading', { level: 2 }),
    list: (items) => parent('list', { format: 'ordered' })(items.map(parent('list-item'))),
  },
  lexical: {
    document: (children) => ({ root: { type: 'root', children } }),
    text: (text) => ({ type: 'text', mode: 'normal', format: 1, text }),
    link: (text) => parent('link', { fields: { url: 'https://example.com', linkType: 'custom' } })([text]),
    paragraph: parent('paragraph', { direction: 'ltr' }),
    heading: parent('heading', { tag: 'h2' }),
    list: (items) => parent('list', { listType: 'number' })(items.map(parent('listitem'))),
  },
  contentful: {
    document: node('document'),
    text: (value) => ({ nodeType: 'text', value, marks: [] }),
    link: (text) => node('hyperlink')([text]),
    paragraph: node('paragraph'),
    heading: node('heading-2'),
    list: (items) => node('ordered-list')(items.map((item) => node('list-item')([node('paragraph')(item)]))),
  },
  'portable-text': {
    document: (blocks) => blocks.flat(),
    text: (text) => ({ _type: 'span', text, marks: [] }),
    link: (span) => ({ ...span, marks: ['a1'] }),
    paragraph: block({ style: 'normal' }),
    heading: block({ style: 'h2' }),
    list: (items) => items.map(block({ listItem: 'number', level: 1 })),
  },
  prosemirror: {
    document: holder('doc'),
    text: (text) => ({ type: 'text', text }),
    link: (text) => ({ ...text, marks: [{ type: 'link', attrs: { href: 'https://example.com' } }] }),
    paragraph: holder('paragraph'),
    heading: holder('heading', { level: 2 }),
    list: (items) => holder('orderedList')(items.map((item) => holder('listItem')([holder('paragraph')(item)]))),
  },
};
const TREES = RICH_TEXT_FORMATS.filter((format) => format !== 'html' && format !== 'markdown');
const words = fc
  .array(fc.stringMatching(/^[a-z潮é<&*_#"]{1,8}$/), { minLength: 1, maxLength: 4 })
  .map((list) => list.join(' '));

describe.each(RICH_TEXT_FORMATS)('%s', (format) => {
  const { document, text, link, paragraph, heading, list } = WRITERS[format];

  test('keeps headings, paragraphs and lists, and drops markup', async () => {
    const property = fc.property(fc.tuple(words, words, words, words, words), ([a, b, c, d, e]) => {
      const value = document([
        heading([text(a)]),
        paragraph([]),
        paragraph([text(`${b} `), link(text(c)), text('s.')]),
        list([[text(d)], [text(e)]]),
      ]);
      const expected = `## ${a}\n\n${b} ${c}s.\n\n1. ${d}\n2. ${e}`;
      expect(toText(value, format)).toBe(expected);
      if (TREES.includes(format)) expect(toText(JSON.stringify(value), format)).toBe(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('an empty value has no text', () => {
    for (const value of [null, undefined, '', document([]), document([paragraph([])])]) {
      expect(toText(value, format)).toBe('');
    }
  });

  test('a value of another kind is refused, unquoted', () => {
    expect(() => toText({ title: 'Secret' }, format)).toThrow(`cannot read the value as ${format}: expected`);
    expect(() => toText({ title: 'Secret' }, format)).not.toThrow('Secret');
  });
});

describe.each(TREES)('%s as a tree', (format) => {
  const { document, text, paragraph, heading, list, link } = WRITERS[format];

  test('100,000 levels do not overflow the stack', () => {
    let deep = text('Bottom');
    for (let level = 0; level < 100_000; level++) deep = paragraph([deep]);
    expect(toText(document([deep]), format)).toBe('Bottom');
  });

  test('any value in any place gives text or a UserError', async () => {
    const json = JSON.stringify(document([heading([text('A')]), paragraph([link(text('B'))]), list([[text('C')]])]));
    const keys = [...json.matchAll(/"(\w+)":/g)].map(([, key]) => key);
    const awkward = fc.constantFrom({ toString: 1, valueOf: 1 }, [[null]], [{ toString: 1 }]);
    const property = fc.property(fc.constantFrom(...keys), fc.oneof(fc.jsonValue(), awkward), (target, junk) => {
      expectTextOrRefusal(
        JSON.parse(json, (key, value) => (key === target ? junk : value)),
        format,
      );
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

function expectTextOrRefusal(value, format) {
  let result;
  try {
    result = toText(value, format);
  } catch (error) {
    if (error instanceof UserError) return;
    throw error;
  }
  expect(result).toBe(result.trimEnd());
  expect(result).not.toContain('[object Object]');
}

test.each(['html', 'markdown'])('%s: a soup of markup gives text or a UserError', async (format) => {
  const pieces =
    '<p> </p> <pre> </pre> <ul> <li> </ul> <table> <td> </tr> <h1> </h2> <br> </br> <svg/> <script> <!-- --> &amp; &#0; ``` # - > | [ ]( * \n \n\n word';
  const soup = fc.array(fc.constantFrom(...pieces.split(' '), ' '), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(soup, (parts) => expectTextOrRefusal(parts.join(''), format)),
    { seed: 3, numRuns: 1000 },
  );
});

describe('custom blocks keep their prose and lose their settings', () => {
  const fields = {
    id: '66f1a0c2e4b0a1d2c3e4f5a6',
    style: 'warning',
    url: 'https://example.com',
    title: 'Mind the tide',
    items: [{ answer: 'It turns' }],
  };
  test.each([
    ['lexical', { type: 'block', version: 2, format: '', fields: { blockType: 'callout', ...fields } }],
    ['strapi-blocks', { type: 'callout', ...fields, children: [] }],
    ['portable-text', { _type: 'callout', _key: 'k1', ...fields }],
    ['prosemirror', { type: 'callout', attrs: fields }],
    ['contentful', { nodeType: 'embedded-entry-block', data: { target: { sys: { id: 'e' }, fields } }, content: [] }],
  ])('%s', (format, custom) => {
    expect(toText(WRITERS[format].document([custom]), format)).toBe('Mind the tide\n\nIt turns');
  });

  test('rich text and code inside one', () => {
    const { document, heading, text } = WRITERS.lexical;
    const fields = { content: document([heading([text('Inner')])]), language: 'js', code: 'if (a) {\n  b();\n}' };
    expect(toText(document([{ type: 'block', fields }]), 'lexical')).toBe(
      '## Inner\n\n```js\nif (a) {\n  b();\n}\n```',
    );
  });

  test('a related document, which may be a draft, is left out', () => {
    const related = { type: 'relationship', relationTo: 'posts', value: { title: 'Secret' } };
    expect(toText(WRITERS.lexical.document([related]), 'lexical')).toBe('');
  });

  test('references that form a cycle end', () => {
    const fields = { title: 'Loop' };
    fields.body = node('document')([{ nodeType: 'embedded-entry-block', data: { target: { fields } } }]);
    expect(toText(fields.body, 'contentful')).toBe('Loop');
  });
});

test.each([
  ['html', '<head><title>T</title></head><style>p{}</style><p>A&nbsp;&amp;<br>B<script>x()</script></p>', 'A &\nB'],
  ['html', '<!-- wp:paragraph --><p>One</p><!-- /wp:paragraph -->Two\r\n\r\nThree\nfour', 'One\n\nTwo\n\nThree four'],
  ['html', '<ul><li>A<ul><li>B</ul><li>C</ul>', '- A\n  - B\n- C'],
  ['html', '<table><tr><th>A<th>B<tr><td><p>1</p><td>2</table>', 'A | B\n1 | 2'],
  ['html', '<figure><img src="a.png" alt="A pier"><figcaption>Dawn</figcaption></figure>', 'A pier\n\nDawn'],
  ['html', '<pre><code class="language-sh">a\n  ```b</code></pre>', '````sh\na\n  ```b\n````'],
  ['html', '<p>A<svg><path/><text>x</text></svg> B</p><my-note>C</my-note>', 'A B\n\nC'],
  ['markdown', '\ufeff---\r\ntitle: T\r\n---\r\nTides\r\n=====\r\n\r\nOne\r\n**two**', '# Tides\n\nOne two'],
  ['markdown', '| A | B |\n|---|---|\n| 1 | 2 |\n\n<Note>Mind</Note>', 'A | B\n1 | 2\n\nMind'],
  ['portable-text', [{ _type: 'table', rows: [{ _type: 'tableRow', cells: ['A', 'B'] }] }], 'A | B'],
  [
    'portable-text',
    [1, 2, 1].map((level) => block({ listItem: 'bullet', level })([{ _type: 'span', text: 'A' }])),
    '- A\n  - A\n- A',
  ],
])('%s: %j', (format, value, expected) => {
  expect(toText(value, format)).toBe(expected);
});

test.each([
  ['html', `${'<div>'.repeat(100_000)}A`],
  ['markdown', `${'>'.repeat(100_000)} A`],
  ['lexical', '['.repeat(100_000)],
])('%s that is nested too deeply is refused, not cut short', (format, value) => {
  expect(() => toText(value, format)).toThrow(/nested more than \d+ levels/);
});

test('with no format a value is taken as it is', () => {
  expect(['<p>A  B</p>', 7, ['a', 'b'], { a: 1 }].map((value) => toText(value, undefined))).toEqual([
    '<p>A  B</p>',
    '7',
    'a, b',
    '{"a":1}',
  ]);
});

test("a format function's faults are named without the text", () => {
  expect(toText({ a: 'A' }, (value) => value.a)).toBe('A');
  expect(() => toText('Secret', JSON.parse)).toThrow(/^the format function threw SyntaxError(?!.*Secret)/s);
  expect(() => toText('A', async () => 'A')).toThrow('not a promise');
});
