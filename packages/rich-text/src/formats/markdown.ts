import { UserError } from '@reembed/core';
import MarkdownIt from 'markdown-it';
import { htmlText } from './html.ts';

const DEEPEST = 100;
const FRONT_MATTER = /^---[ \t]*\r?\n[\w-]+:.*?\n---[ \t]*(\r?\n|$)/s;
const markdown = new MarkdownIt({ html: true, maxNesting: DEEPEST });

export function markdownText(source: string): string {
  const tokens = markdown.parse(source.replace(/^\ufeff/, '').replace(FRONT_MATTER, ''), {});
  // At its limit the parser skips the rest of the block without a word.
  if (tokens.some((token) => token.level >= DEEPEST - 1)) {
    throw new UserError(`Markdown is nested more than ${DEEPEST} levels deep`);
  }
  return htmlText(markdown.renderer.render(tokens, markdown.options, {}));
}
