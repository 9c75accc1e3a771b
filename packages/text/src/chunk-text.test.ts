import { meanBy, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunkText } from './chunk-text.ts';
import { SCRIPTS, Writer } from './testing/writer.ts';

const DEFAULTS = { size: 800, overlap: 0 };
const scripts = Object.keys(SCRIPTS);
const bare = (text) => text.replace(/\s+/g, '');
const added = (before, after) => [...new Set(after).difference(new Set(before))];
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

/** Each version of an edited document, with its chunks. */
function* history(writer, length, edits, options) {
  let text = writer.document(length);
  let chunks = [];
  for (let edit = 0; edit <= edits; edit++) {
    const before = chunks;
    chunks = chunkText(text, options, before);
    yield { text, chunks, before };
    text = writer.edit(text, length);
  }
}

/** Where the cuts fall in `text`, each just after a chunk's last character. */
function cutsOf(text, chunks) {
  const places = [...text.matchAll(/\S/g)].map(({ index }) => index + 1);
  let taken = 0;
  return chunks.slice(0, -1).map((chunk) => {
    taken += bare(chunk).length;
    return places[taken - 1];
  });
}

const writers = fc.tuple(fc.nat(), fc.constantFrom(...scripts)).map(
  ([seed, script]) =>
    () =>
      new Writer(seed, script),
);
const sizes = fc.constantFrom(100, 300, 800, 2000);
const PIECES = [
  'a',
  'word',
  ' ',
  '  ',
  '\n',
  '\n\n',
  '\r\n',
  '\t',
  '\u00a0',
  '. ',
  '。',
  '漢',
  '# ',
  '- ',
  '|',
  '```\n',
];
const GRAPHEMES = ['e\u0301', '👩‍👩‍👧', '🇳🇿', '𠀀', '한', 'क्षि', '👍🏽'];
const noise = (maxLength) => fc.string({ unit: fc.constantFrom(...PIECES, ...GRAPHEMES), maxLength, size: 'max' });
/** Versions of a text that is nothing like prose. */
const noisyVersions = fc
  .tuple(noise(400), fc.array(fc.tuple(fc.nat(400), fc.nat(30), noise(10)), { maxLength: 6 }))
  .map(([first, edits]) => {
    const points = [...first];
    return [first, ...edits.map(([at, deleted, typed]) => points.splice(at, deleted, ...typed) && points.join(''))];
  });

describe('after any edits', () => {
  test('chunks hold the whole text in order, are at most twice the size, and stay as they are if cut again', async () => {
    await check(1500, noisyVersions, fc.integer({ min: 20, max: 120 }), (versions, size) => {
      let chunks = [];
      for (const text of versions) {
        chunks = chunkText(text, { size, overlap: 0 }, chunks);
        expect(bare(chunks.join(''))).toBe(bare(text));
        expect(chunks.filter((chunk) => !chunk || chunk !== chunk.trim() || chunk.length > 2 * size)).toEqual([]);
        expect(chunkText(text, { size, overlap: 0 }, chunks)).toEqual(chunks);
      }
    });
  });

  test('no cut splits a grapheme', async () => {
    const segmenter = new Intl.Segmenter();
    const expectWhole = (text, chunks) => {
      const graphemes = segmenter.segment(text);
      expect(cutsOf(text, chunks).filter((cut) => graphemes.containing(cut).index !== cut)).toEqual([]);
    };
    await check(800, noisyVersions, fc.integer({ min: 20, max: 120 }), (versions, size) => {
      let chunks = [];
      for (const text of versions) {
        chunks = chunkText(text, { size, overlap: 0 }, chunks);
        expectWhole(text, chunks);
      }
    });
    await check(60, writers, (writer) => {
      for (const { text, chunks } of history(writer(), 1500, 10, { size: 40, overlap: 0 })) expectWhole(text, chunks);
    });
  });

  test('chunks average 7/8 of the size, in any script', async () => {
    await check(150, writers, sizes, fc.integer({ min: 1, max: 25 }), (writer, size, parts) => {
      for (const { text, chunks } of history(writer(), size * parts, 25, { size, overlap: 0 })) {
        expect(bare(chunks.join(''))).toBe(bare(text));
        if (chunks.length > 1) expect(meanBy(chunks, ({ length }) => length)).toBeGreaterThanOrEqual((size * 7) / 8);
      }
    });
  });

  test('code blocks and table rows that fit are whole', async () => {
    await check(100, writers, sizes, (make, size) => {
      const writer = make();
      const units = [];
      const blocks = [];
      let chunks = [];
      for (let edit = 0; edit < 25; edit++) {
        const block = writer.pick([writer.code(), writer.table(), writer.paragraph()]);
        units.push(...(block.match(/^```[^`]*```$|^\|.*/gm) ?? []).filter(({ length }) => length <= 2 * size));
        blocks.splice(writer.between(0, blocks.length), 0, block);
        chunks = chunkText(blocks.join('\n\n'), { size, overlap: 0 }, chunks);
        const held = chunks.map(bare).join(' ');
        expect(units.filter((unit) => !held.includes(bare(unit)))).toEqual([]);
      }
    });
  });

  test.each(scripts)('3,000 edits leave no fragments in %s', (script) => {
    for (const { chunks } of history(new Writer(7, script), 12_000, 3000, DEFAULTS)) {
      expect(meanBy(chunks, ({ length }) => length)).toBeGreaterThanOrEqual(700);
      expect(chunks.filter(({ length }) => length < 100).length).toBeLessThanOrEqual(1);
    }
  });
});

describe('an edit', () => {
  test.each(scripts)('of a few words changes little more than one chunk in %s', (script) => {
    const writer = new Writer(3, script);
    let text = writer.document(40_000);
    let chunks = chunkText(text, DEFAULTS);
    const lost = Array.from({ length: 200 }, () => {
      const before = chunks;
      text = writer.touch(text);
      chunks = chunkText(text, DEFAULTS, before);
      return added(chunks, before).length;
    });
    expect(Math.max(...lost)).toBeLessThanOrEqual(3);
    expect(meanBy(lost, Number)).toBeLessThan(1.15);
  });

  test('that moves whole chunks, or only rewraps lines, costs nothing', () => {
    const writer = new Writer(5);
    const text = writer.document(20_000, () => writer.paragraph());
    const chunks = chunkText(text, DEFAULTS);
    expect(chunkText(chunks.toReversed().join('\n\n'), DEFAULTS, chunks)).toEqual(chunks.toReversed());
    expect(chunkText(text.replace(/(.{60,}?) /g, '$1\r\n'), DEFAULTS, chunks)).toEqual(chunks);
  });

  test('that joins two words across a cut is seen', () => {
    const text = 'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda omicron sigma';
    const options = { size: 20, overlap: 0 };
    const chunks = chunkText(text, options);
    const joined = text.replace(`${chunks[0]} `, chunks[0]);
    expect(chunkText(joined, options, chunks).join(' ')).toBe(joined);
  });
});

describe('a change of size', () => {
  test('costs nothing until a document is edited, and then only near the edit', () => {
    const writer = new Writer(4);
    const text = writer.document(20_000);
    const small = chunkText(text, { size: 200, overlap: 0 });
    expect(chunkText(text, DEFAULTS, small)).toEqual(small);
    expect(added(small, chunkText(writer.touch(text), DEFAULTS, small))).toHaveLength(1);
  });
});

describe('a first cut', () => {
  test('falls before a heading rather than after a paragraph', () => {
    const paragraph = 'One short sentence here. '.repeat(5).trim();
    const section = (n) => `## Part ${n}\n\n${Array(6).fill(paragraph).join('\n\n')}`;
    const sections = [1, 2, 3, 4, 5].map(section);
    expect(chunkText(sections.join('\n\n'), DEFAULTS)).toEqual(sections);
  });

  test.each(['latin', 'cyrillic', 'arabic', 'devanagari', 'chinese'])('ends at a sentence in %s', (script) => {
    const writer = new Writer(11, script);
    const text = writer.document(20_000, () => writer.sentence(), '');
    const endings = chunkText(text, DEFAULTS).map((chunk) => chunk.at(-1));
    expect(new Set(endings)).toEqual(new Set([SCRIPTS[script].stop.trim()]));
  });

  test.each(['', ' \n\t\u3000'])('of %j has no chunks', (text) => {
    expect(chunkText(text, DEFAULTS, ['old'])).toEqual([]);
  });
});

describe('with overlap', () => {
  const options = fc
    .tuple(sizes, fc.constantFrom(0.1, 0.25, 0.5))
    .map(([size, share]) => ({ size, overlap: size * share }));

  test('each chunk begins with the end of the one before, and together they hold the text', async () => {
    await check(120, writers, options, (writer, { size, overlap }) => {
      for (const { text, chunks, before } of history(writer(), size * 12, 15, { size, overlap })) {
        const whole = bare(text);
        let [start, end] = [-1, 0];
        for (const chunk of chunks) {
          expect(chunk.length).toBeLessThanOrEqual(2 * size);
          expect(chunk.isWellFormed()).toBe(true);
          start = whole.indexOf(bare(chunk), Math.max(start, end - overlap));
          expect(start).toBeGreaterThanOrEqual(0);
          expect(start).toBeLessThanOrEqual(end);
          // A kept chunk that has moved may begin right at its cut.
          if (overlap >= 50 && end > 0 && !before.includes(chunk)) expect(start).toBeLessThan(end);
          end = start + bare(chunk).length;
        }
        expect(end).toBe(whole.length);
        expect(chunkText(text, { size, overlap }, chunks)).toEqual(chunks);
      }
    });
  });

  test('text that is not prose is within the limit, and stays as it is if cut again', async () => {
    await check(800, noisyVersions, fc.integer({ min: 20, max: 120 }), fc.nat(10), (versions, size, overlap) => {
      let chunks = [];
      for (const text of versions) {
        chunks = chunkText(text, { size, overlap }, chunks);
        expect(chunks.filter((chunk) => !chunk.trim() || chunk.length > 2 * size)).toEqual([]);
        expect(chunkText(text, { size, overlap }, chunks)).toEqual(chunks);
      }
    });
  });

  test('a few typed words change one chunk, or two if they fall in the overlap', () => {
    const writer = new Writer(9);
    const options = { size: 800, overlap: 200 };
    let text = writer.document(40_000);
    let chunks = chunkText(text, options);
    const lost = Array.from({ length: 200 }, () => {
      const before = chunks;
      text = writer.touch(text);
      chunks = chunkText(text, options, before);
      return added(chunks, before);
    });
    expect(sumBy(lost, ({ length }) => length) / lost.length).toBeLessThan(1.5);
  });
});
