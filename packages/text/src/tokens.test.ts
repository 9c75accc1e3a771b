import * as fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/cl100k_base';
import { expect, test } from 'vitest';
import { chunkText } from './chunk-text.ts';
import { SCRIPTS, Writer } from './testing/writer.ts';
import { fitToTokens, loadTokenCounter } from './tokens.ts';

const count = await loadTokenCounter();
const bare = (chunks) => chunks.join('').replace(/\s+/g, '');

test('counts cl100k tokens, and takes a special token for text', () => {
  const text = new Writer(1).document(5000);
  expect(count(text)).toBe(countTokens(text));
  expect(count('<|endoftext|>')).toBe(7);
});

test('counts a megabyte with no spaces', () => {
  expect(count('a'.repeat(2 ** 20))).toBe(2 ** 17);
});

test('pieces fit the limit and hold the text, and are kept when the document is read again', async () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(...Object.keys(SCRIPTS)),
    fc.constantFrom(32, 128, 512),
    fc.constantFrom(0, 100),
    async (seed, script, limit, overlap) => {
      const text = new Writer(seed, script).document(4000);
      const options = { size: 800, overlap };
      const chunks = chunkText(text, options);
      const pieces = await fitToTokens(chunks, limit);
      expect(pieces.filter((piece) => !piece.trim() || !piece.isWellFormed() || count(piece) > limit)).toEqual([]);
      expect(bare(pieces)).toBe(bare(chunks));
      const again = await fitToTokens(chunkText(text, options, pieces), limit);
      expect(again).toEqual(pieces);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
