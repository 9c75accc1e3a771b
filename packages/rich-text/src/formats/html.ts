import { UserError } from '@reembed/core';
import { Parser } from 'htmlparser2';
import { type Block, Outline } from '../outline.ts';
import { PARAGRAPH } from '../tree.ts';

/** The parser's cost for each tag grows with the depth, so only a bound on the depth keeps it linear. */
const DEEPEST = 1000;

const HIDDEN = new Set(['script', 'style', 'template', 'head', 'noscript', 'svg', 'iframe']);
const PARAGRAPHS =
  'p div section article aside header footer main nav blockquote figure figcaption address details summary dl dt dd caption hr form fieldset legend center option';
const BLOCKS = new Map<string, Block>([
  ...PARAGRAPHS.split(' ').map((tag) => [tag, PARAGRAPH] as const),
  ...[1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, { kind: 'heading', level }] as const),
  ['ul', { kind: 'list', ordered: false }],
  ['ol', { kind: 'list', ordered: true }],
  ['li', { kind: 'item' }],
  ['table', { kind: 'table' }],
  ['tr', { kind: 'row' }],
  ['td', { kind: 'cell' }],
  ['th', { kind: 'cell' }],
]);

export function htmlText(html: string): string {
  const outline = new Outline();
  let code: { kind: 'code'; language?: string } | undefined;
  let depth = 0;
  let hidden = 0;
  // Entities split a run of text, and a blank line can only be told from the whole run.
  let run = '';

  function flush(): void {
    if (outline.inCode) outline.text(run);
    // Outside any element a blank line ends a paragraph, as in WordPress's classic content.
    else if (depth === 0) outline.text(run.replace(/\s+/g, (space) => (/\n\s*\n/.test(space) ? '\n\n' : ' ')));
    else outline.text(run.replace(/\s+/g, ' '));
    run = '';
  }

  new Parser({
    onopentag(tag, attributes) {
      flush();
      if (++depth > DEEPEST) throw new UserError(`HTML is nested more than ${DEEPEST} levels deep`);
      if (HIDDEN.has(tag)) hidden++;
      if (hidden > 0) return;
      const block = BLOCKS.get(tag);
      if (block) outline.open(block);
      else if (tag === 'br') outline.text('\n');
      else if (tag === 'img' && attributes.alt) run = ` ${attributes.alt} `;
      else if (tag === 'pre') {
        code = { kind: 'code' };
        outline.open(code);
      }
      if (code && outline.inCode) code.language ??= /\blanguage-(\S+)/.exec(attributes.class ?? '')?.[1];
    },
    ontext(text) {
      if (hidden === 0) run += text;
    },
    onclosetag(tag) {
      flush();
      depth--;
      if (HIDDEN.has(tag)) hidden--;
      else if (hidden === 0 && (BLOCKS.has(tag) || tag === 'pre')) outline.close();
    },
  }).end(html);
  flush();
  return outline.finish();
}
