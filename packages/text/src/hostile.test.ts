import { expect, test } from 'vitest';
import { chunkText } from './chunk-text.ts';
import { HOSTILE } from './testing/hostile.ts';

// Nothing is timed: at this length, quadratic work would never finish.
const LENGTH = 10_000_000;

test.each(Object.entries(HOSTILE))('10 MB of %s is cut, edited and cut again', (_name, make) => {
  const options = { size: 800, overlap: 0 };
  const text = make(LENGTH);
  const first = chunkText(text, options);
  const middle = text.length / 2;
  const edited = `Start ${text.slice(0, middle)}x${text.slice(middle)} end`.toWellFormed();
  const second = chunkText(edited, options, first);
  expect(second.join('').replace(/\s+/g, '') === edited.replace(/\s+/g, '')).toBe(true);
  expect(second.every((chunk) => chunk.length <= 1600 && chunk.isWellFormed())).toBe(true);
  expect(new Set(second).difference(new Set(first)).size).toBeLessThan(20);
});
