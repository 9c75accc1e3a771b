import { Writer } from './writer.ts';

const repeating = (unit: string) => (length: number) => unit.repeat(Math.ceil(length / unit.length));

/** Texts of about a given length that give a chunker nothing to hold on to, or too much. */
export const HOSTILE: Record<string, (length: number) => string> = {
  'one letter': repeating('a'),
  'letters with no spaces': (length) => {
    const writer = new Writer(1);
    return Buffer.from(Uint8Array.from({ length }, () => writer.between(97, 122))).toString('latin1');
  },
  'one repeated paragraph': repeating(`${new Writer(2).paragraph()}\n\n`),
  newlines: repeating('\n'),
  'spaces between two words': (length) => `a${' '.repeat(length)}b`,
  'one-letter lines': repeating('a\n'),
  'full stops': repeating('. '),
  'code fences': repeating('```\n'),
  backticks: repeating('`'),
  'one table row': repeating('| a '),
  flags: repeating('🇳🇿'),
  'combining marks': repeating('\u0301'),
};
