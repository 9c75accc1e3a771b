import { loadTokenCounter } from '@reembed/text';
import { sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { endOfCall, halve } from './pack.ts';
import { estimateTokens } from './prices.ts';

const toInputs = (documents) =>
  documents.flatMap((texts, group) =>
    texts.map((text) => ({ text, group, bytes: Buffer.byteLength(text), tokens: estimateTokens(text) })),
  );
const roomy = { inputs: 2048, bytes: Infinity, tokens: 250_000, sharedTokens: Infinity };
const text = fc.string({ unit: fc.constantFrom('word ', '漢', 'f3', '🙂', '<|endoftext|>'), minLength: 1 });
const documents = fc.array(fc.array(text, { minLength: 1, maxLength: 5 }), { minLength: 2 });

test('a call is within the limits, takes every document that fits, and splits only one that cannot', async () => {
  const count = await loadTokenCounter();
  const limits = fc.record({ inputs: fc.integer({ min: 1, max: 12 }), tokens: fc.integer({ min: 1, max: 200 }) });
  const property = fc.asyncProperty(documents, limits, async (texts, limit) => {
    const inputs = toInputs(texts);
    const fits = (call) =>
      call.length <= limit.inputs &&
      sumBy(call, ({ text }) => Math.max(count(text), estimateTokens(text))) <= limit.tokens;
    for (let from = 0, end = 0; from < inputs.length; from = end) {
      end = await endOfCall(inputs, from, { ...roomy, ...limit });
      const call = inputs.slice(from, end);
      expect(call.length === 1 || fits(call)).toBe(true);
      if (end === inputs.length) break;
      const next = inputs.slice(end).filter(({ group }) => group === inputs[end].group);
      const isSplit = inputs[end].group === call.at(-1).group;
      if (isSplit) expect(call[0].group).toBe(inputs[end].group);
      expect(fits([...call, ...(isSplit ? next.slice(0, 1) : next)])).toBe(false);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('nothing is tokenized while the bytes alone fit', async () => {
  const inputs = toInputs(Array(312).fill(['word '.repeat(160)]));
  expect(await endOfCall(inputs, 0, roomy)).toBe(312);
  expect(inputs.filter((input) => input.counted)).toEqual([]);
});

test('a large call is tokenized only to keep one document in it', async () => {
  const chunks = Array(400).fill('word '.repeat(160));
  const many = toInputs(chunks.map((chunk) => [chunk]));
  expect(await endOfCall(many, 0, roomy)).toBe(312);
  expect(many.filter((input) => input.counted)).toEqual([]);
  expect(await endOfCall(toInputs([chunks]), 0, roomy)).toBe(400);
});

test('one document may pass the tokens at which others stop joining', async () => {
  const inputs = toInputs([Array(9).fill('word'), ['word']]);
  expect(await endOfCall(inputs, 0, { ...roomy, sharedTokens: 3 })).toBe(9);
});

test('halving keeps documents whole', async () => {
  const property = fc.property(documents, (texts) => {
    const inputs = toInputs(texts);
    const [first, second] = halve(inputs);
    expect([...first, ...second]).toEqual(inputs);
    expect(first.at(-1).group).not.toBe(second[0].group);
  });
  await fc.assert(property, { seed: 1 });
});
