import { InputError } from '@reembed/core';
import { LARGEST_RECORD } from './file.ts';

/** The lines that are not blank, with their numbers. */
export async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<{ number: number; text: string }> {
  let number = 1;
  let unfinished = '';
  let afterReturn = false;
  for await (const text of texts) {
    const [first = '', ...rest] = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    unfinished += first;
    for (const next of rest) {
      if (unfinished.trim()) yield { number, text: unfinished.trim() };
      unfinished = next;
      number++;
    }
    if (unfinished.length > LARGEST_RECORD) throw new InputError(`line ${number} is longer than 64 MB`);
  }
  if (unfinished.trim()) yield { number, text: unfinished.trim() };
}
