import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  canonicalId,
  InputError,
  LIMITS,
  parseConfig,
  parseJson,
  storableJson,
  storableText,
  toVersion,
} from './index.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 1000 });

/** The result, or undefined for a refusal. Any other error fails the test. */
function unlessRefused(parse) {
  try {
    return { value: parse() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const AWKWARD = [
  '\\',
  '"',
  '\0',
  '\ud800',
  '\udfff',
  '😀',
  'u0000',
  'ud800',
  '[',
  '{',
  ']',
  '}',
  ',',
  ':',
  ' ',
  '\n',
  'a',
  '1234567890123456789',
];
const text = fc.string({ unit: fc.constantFrom(...AWKWARD) });
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.constantFrom(null, true, 0.5, 1e300),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(text, tie('json'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

describe('parseJson', () => {
  test('reads what JSON.stringify wrote, as text or as bytes with a BOM', () =>
    holds(json, fc.constantFrom(0, 2), (value, indent) => {
      const written = JSON.stringify(value, null, indent);
      expect(parseJson(written)).toEqual(value);
      expect(parseJson(Buffer.from(`\ufeff${written}`))).toEqual(value);
    }));

  test('refuses damaged JSON exactly when JSON.parse does, and never quotes it', () =>
    holds(json, fc.nat(), fc.nat(3), text, (value, at, removed, added) => {
      const written = JSON.stringify(['a draft', value]);
      const damaged = [...written].toSpliced(at % written.length, removed, added).join('');
      try {
        JSON.parse(damaged);
      } catch {
        return void expect(() => parseJson(damaged)).toThrow(
          /^not valid JSON( \((at position \d+|end of JSON input)\))?$/,
        );
      }
      expect(unlessRefused(() => parseJson(damaged))).toBeDefined();
    }));

  test('counts nesting by structure, whatever the strings hold', () =>
    holds(text, fc.integer({ min: -2, max: 2 }), fc.boolean(), (filler, excess, inObjects) => {
      const string = JSON.stringify(filler);
      const [open, close] = inObjects ? [`{${string}:`, '}'] : [`[${string},`, ']'];
      const depth = LIMITS.nesting + excess;
      expect(Boolean(unlessRefused(() => parseJson(open.repeat(depth) + string + close.repeat(depth))))).toBe(
        excess <= 0,
      );
    }));

  test('keeps every digit of an integer', () =>
    holds(fc.bigInt(), fc.constantFrom('', ' ', '\r\n\t'), (integer, space) => {
      expect(BigInt(parseJson(`{"id":${space}${integer}}`).id)).toBe(integer);
      expect(BigInt(parseJson(`[0,${space}${integer}]`)[1])).toBe(integer);
    }));
});

describe('canonicalId', () => {
  const type = fc.constantFrom('smallint', 'integer', 'bigint', 'uuid', 'text', 'citext');
  const numeric = fc.string({ unit: fc.constantFrom(...'0019+- \t\u00a0\ufeff_x.e') });

  test('refuses anything, or gives a storable id that is its own spelling', () =>
    holds(
      fc.oneof(fc.anything({ withBigInt: true }), text, numeric, fc.uuid(), fc.string({ unit: 'binary' })),
      type,
      (raw, type) => {
        const id = unlessRefused(() => canonicalId(raw, type))?.value;
        if (id !== undefined) expect([storableText(id), canonicalId(id, type)]).toEqual([id, id]);
      },
    ));

  test('gives all spellings of an integer one id, within the range of its column', () =>
    holds(fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }), fc.nat(3), (integer, zeros) => {
      const spelled = ` ${integer < 0 ? '-' : '+'}${'0'.repeat(zeros)}${integer < 0 ? -integer : integer} `;
      const fits = integer >= -(2n ** 63n) && integer < 2n ** 63n;
      expect(unlessRefused(() => canonicalId(spelled, 'bigint'))?.value).toBe(fits ? String(integer) : undefined);
    }));

  test('gives all spellings of a UUID one id', () =>
    holds(fc.uuid(), (uuid) => {
      for (const spelled of [uuid.toUpperCase(), `{${uuid}}`, uuid.replaceAll('-', '')]) {
        expect(canonicalId(spelled, 'uuid')).toBe(uuid);
      }
    }));
});

describe('toVersion', () => {
  const date = fc.date({ min: new Date('1971-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });

  test('gives a finite number or nothing', () =>
    holds(
      fc.oneof(
        fc.anything({ withBigInt: true, withDate: true }),
        text.map((end) => `2026-01-02${end}`),
      ),
      (value) => {
        expect(toVersion(value) ?? 0).toSatisfy(Number.isFinite);
      },
    ));

  test('reads one instant alike as senders and Postgres write it', () =>
    holds(date, fc.integer({ min: 0, max: 12 }), (date, hours) => {
      const local = new Date(date.getTime() + hours * 3_600_000).toISOString().slice(0, -1);
      const zone = `+${String(hours).padStart(2, '0')}`;
      const utc = date.toISOString();
      const spellings = [
        date,
        utc,
        utc.slice(0, -1),
        utc.slice(0, -1).replace('T', ' '),
        `${local}${zone}:00`,
        `${local}${zone}00`,
        `${local}${zone}`,
        `${local.replace('T', ' ')}${zone}`,
      ];
      expect(spellings.map(toVersion)).toEqual(spellings.map(() => date.getTime()));
    }));

  test('orders times that differ by a microsecond', () =>
    holds(date, fc.nat(998), (date, microseconds) => {
      const at = (digits) => toVersion(date.toISOString().replace('Z', `${String(digits).padStart(3, '0')}Z`));
      expect(at(microseconds)).toBeLessThan(at(microseconds + 1));
    }));
});

test('storableJson cleans each string and key as storableText does, and changes nothing else', () => {
  const cleaned = (value) => {
    if (typeof value === 'string') return storableText(value);
    if (Array.isArray(value)) return value.map(cleaned);
    if (!value || typeof value !== 'object') return value;
    return Object.fromEntries(Object.entries(value).map((entry) => entry.map(cleaned)));
  };
  return holds(json, (value) => void expect(JSON.parse(storableJson(value))).toEqual(cleaned(value)));
});

test('a config with any value at any key is accepted, or refused by a path', () => {
  const sound = {
    collections: {
      docs: {
        source: { table: 'docs', id: 'id', text: ['title', { column: 'body', format: 'html' }], metadata: ['slug'] },
        debounce: { quiet: '1s', maxWait: '1m', settle: '1s' },
        embedding: { model: 'mine', dimensions: 8, maxInputs: 4, baseUrl: 'http://127.0.0.1:1/v1' },
        chunking: { size: 800, overlap: 0 },
      },
    },
    hooks: { cms: { sender: 'generic', secret: 'a secret of some length', routes: { post: 'docs' } } },
  };
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  parseConfig(sound);
  return holds(fc.constantFrom(...pathsIn(sound)), fc.oneof(json, fc.anything()), (path, value) => {
    const config = structuredClone(sound);
    path.slice(0, -1).reduce((parent, key) => parent[key], config)[path.at(-1)] = value;
    try {
      parseConfig(config);
    } catch (error) {
      expect(error.message).toMatch(/^The config is not valid:\n {2}(collections|hooks)/);
    }
  });
});
