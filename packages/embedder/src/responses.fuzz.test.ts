import * as fc from 'fast-check';
import { APIError } from 'openai';
import { expect, test } from 'vitest';
import { decodeVectors, reportedTokens, WrongAnswer } from './decode.ts';
import { classify } from './faults.ts';
import { retryAfter, statedLimits, untilReset } from './headers.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 2000 });
const words = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });

const value = words(
  '0',
  '1',
  '60',
  '-',
  '.',
  'e999',
  'Infinity',
  'NaN',
  'ms',
  's',
  'm',
  'h',
  'Wed, 21 Oct 2026 07:28 GMT',
);
const limitHeaders = ['limit', 'remaining', 'reset'].flatMap((part) =>
  ['requests', 'tokens', 'project-tokens'].map((name) => `x-ratelimit-${part}-${name}`),
);
const headers = fc
  .dictionary(fc.constantFrom('retry-after', 'retry-after-ms', 'date', ...limitHeaders), value)
  .map((given) => new Headers(Object.entries(given)));

test('headers give waits and limits that can be counted with, or nothing', () =>
  holds(headers, (given) => {
    for (const wait of [retryAfter(given), untilReset(given)])
      expect(wait ?? 0).toSatisfy((wait) => Number.isFinite(wait) && wait >= 0);
    for (const limit of Object.values(statedLimits(given)))
      expect(limit ?? 1).toSatisfy((limit) => Number.isFinite(limit) && limit >= 1);
  }));

test('an answer gives one storable vector or null for each input, or is called wrong', () => {
  const floats = fc.float32Array({ minLength: 1, maxLength: 3 });
  const embedding = fc.oneof(
    floats.map((vector) => [...vector]),
    floats.map(({ buffer }) => Buffer.from(buffer).toString('base64')),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const item = fc.record(
    { embedding, index: fc.oneof(fc.nat(2), fc.jsonValue({ maxDepth: 0 })) },
    { requiredKeys: ['embedding'] },
  );
  const usage = fc.record({ prompt_tokens: fc.jsonValue({ maxDepth: 0 }) });
  const body = fc.oneof(fc.record({ data: fc.array(item, { maxLength: 2 }), usage }), fc.jsonValue());
  let decoded = 0;
  holds(body, fc.integer({ min: 1, max: 2 }), (body, count) => {
    expect(reportedTokens(body) ?? 1).toSatisfy((tokens) => Number.isSafeInteger(tokens) && tokens > 0);
    let vectors;
    try {
      vectors = decodeVectors(body, count, 2);
    } catch (error) {
      return void expect(error).toBeInstanceOf(WrongAnswer);
    }
    decoded++;
    expect(Object.keys(vectors)).toHaveLength(count);
    for (const vector of vectors.filter(Boolean)) {
      const stored = [...Float16Array.from(vector)];
      expect([stored.length, stored.every(Number.isFinite), stored.some(Boolean)]).toEqual([2, true, true]);
    }
  });
  expect(decoded).toBeGreaterThan(10);
});

test('any error is sorted without quoting it, and names only an input that was sent', () => {
  const message = words(
    'input[',
    ']',
    '0',
    '1',
    '7',
    'Limit ',
    ', Requested ',
    'at most ',
    ' inputs',
    'again in ',
    '.',
    's',
  );
  const status = fc.oneof(fc.constantFrom(400, 413, 429, 500), fc.integer({ min: 300, max: 599 }));
  return holds(status, message, headers, (status, message, headers) => {
    const error = new APIError(status, { message: `${message} a draft` }, undefined, headers);
    const fault = classify(error, { host: 'provider', model: 'model', keyVariable: 'KEY', texts: ['one', 'two'] });
    expect(fault.reason).not.toContain('a draft');
    expect(fault.position).toBeOneOf([undefined, 0, 1]);
    for (const figure of [fault.wait, fault.share]) expect(figure ?? 0).toSatisfy(Number.isFinite);
  });
});
