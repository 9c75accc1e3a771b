import { expect, test } from 'vitest';
import { decodeVectors, reportedTokens } from './decode.ts';

const base64 = (values) => Buffer.from(new Float32Array(values).buffer).toString('base64');
const decode = (data, count = data.length) =>
  decodeVectors({ data }, count, 2).map((vector) => vector && Array.from(vector));

test('reads base64 and floats, by index or else by position', () => {
  const data = [{ embedding: [1, 0] }, { index: 2, embedding: base64([3, 0]) }, { index: 1, embedding: [2, 0] }];
  expect(decode(data).map(([first]) => first)).toEqual([1, 2, 3]);
});

test.each([[[0, 0]], [[1e-9, 0]], [[1, NaN]], [[Infinity, 1]], [[1, -70_000]]])('%s cannot be stored', (values) => {
  expect(decode([{ embedding: base64(values) }, { embedding: [65_504, 0] }])).toEqual([null, [65_504, 0]]);
});

test('a null among floats is not read as zero', () => {
  expect(decode([{ embedding: [1, null] }])).toEqual([null]);
});

const sound = { embedding: [1, 0] };
test.each([
  [[sound], '1 vectors for 2 inputs'],
  [[sound, { ...sound, index: 0 }], 'indexes'],
  [[sound, { ...sound, index: 2 }], 'indexes'],
  [[sound, null], 'no vector'],
  [[sound, { embedding: 'AAAAAAAA' }], '32-bit floats'],
  [[sound, { embedding: [1, 0, 0] }], '3 dimensions'],
  ['<html>', 'a list of embeddings'],
])('refuses %j', (data, message) => {
  expect(() => decode(data, 2)).toThrow(message);
});

test('usage is optional, and zero means unreported', () => {
  const usages = [{ prompt_tokens: 5 }, { total_tokens: 7 }, { prompt_tokens: 0, total_tokens: 0 }, null];
  expect(usages.map((usage) => reportedTokens({ usage }))).toEqual([5, 7, undefined, undefined]);
});
