import { chunkText, loadTokenCounter } from '@reembed/text';
import { SCRIPTS, Writer } from '@reembed/text/writer';
import { groupBy, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseSample, fixedTtl, simulate, syntheticTrace, WholeDocumentMeter } from './index.ts';

const CHUNKING = { size: 800, overlap: 0 };
const count = await loadTokenCounter();
const saves = (id, ...times) => times.map((time) => ({ id, time }));
const outcome = async (events, strategy) => (await simulate([events], [strategy], CHUNKING)).strategies[0];

describe('windows', () => {
  test('one that expires at t is closed for an event at t', async () => {
    expect(await outcome(saves('a', 0, 4999.999), fixedTtl(5000))).toMatchObject({ bursts: 1 });
    expect(await outcome(saves('a', 0, 5000), fixedTtl(5000))).toMatchObject({ bursts: 2 });
  });

  test('each event extends quiet, up to maxWait', async () => {
    const result = await outcome(saves('a', 0, 20, 40, 60, 80, 100), { quiet: 30, maxWait: 90 });
    expect(result).toMatchObject({ bursts: 2, window: 60, medianWait: 30, worstWait: 90, stale: 0 });
  });

  test('a batch is a set that is emptied after so many events', async () => {
    const events = [...'abaaab'].map((id, time) => ({ id, time }));
    expect(await outcome(events, { batch: 4 })).toMatchObject({ bursts: 4, worstWait: 3 });
  });

  test('on insert, a document is stale if its last burst had a second event', async () => {
    const events = [...saves('stale', 0, 1), ...saves('mended', 2, 3, 50)];
    const result = await outcome(events, { ...fixedTtl(10), onInsert: true });
    expect(result).toMatchObject({ bursts: 3, stale: 1, worstWait: 47 });
  });

  test('agree with a plain walk over each document', async () => {
    const events = fc.array(fc.record({ id: fc.constantFrom('a', 'b', 'c'), time: fc.nat(300) }), {
      minLength: 1,
      size: 'medium',
    });
    const property = fc.property(events, fc.integer({ min: 1, max: 30 }), fc.nat(50), async (given, quiet, extra) => {
      const sorted = given.toSorted((a, b) => a.time - b.time);
      const maxWait = quiet + extra;
      const perDocument = Object.values(groupBy(sorted, ({ id }) => id)).map((own) => {
        const bursts = [];
        for (const { time } of own) {
          const open = bursts.at(-1);
          if (open && time - open.at(-1) < quiet && time - open[0] < maxWait) open.push(time);
          else bursts.push([time]);
        }
        return bursts;
      });
      expect(await outcome(sorted, { quiet, maxWait })).toMatchObject({
        bursts: perDocument.flat().length,
        staleOnInsert: perDocument.filter((bursts) => bursts.at(-1).length > 1).length,
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('tokens', () => {
  const text = new Writer(1).document(5000);
  const chunks = chunkText(text, CHUNKING);

  test('are paid for changed chunks only, and not for an undone edit or a copy', async () => {
    const edited = chunkText(`Now ${text}`, CHUNKING, chunks);
    const events = [
      { id: 'a', time: 0, text },
      { id: 'a', time: 100, text: 'undone before the window closes' },
      { id: 'a', time: 101, text },
      { id: 'copy', time: 200, text },
      { id: 'a', time: 300, patches: [[0, 0, 'Now ']] },
    ];
    const first = sumBy(chunks, count);
    expect(await outcome(events, fixedTtl(10))).toMatchObject({
      bursts: 4,
      calls: 2,
      tokens: first + count(edited[0]),
      firstVersionTokens: first,
    });
  });

  test('are absent when the trace has no text', async () => {
    expect(await outcome(saves('a', 0), fixedTtl(10))).not.toHaveProperty('tokens');
  });

  test.each(Object.keys(SCRIPTS))('of the whole document equal a full count after each edit in %s', (script) => {
    const writer = new Writer(2, script);
    const meter = new WholeDocumentMeter(count);
    for (let edit = 0, version = ''; edit < 100; edit++) {
      version = writer.edit(version, 1500);
      expect(meter.read(0, version)).toBe(count(version));
    }
  });
});

describe('a sample', () => {
  const current = { quiet: 10_000, maxWait: 10_000 };
  const bursts = (pause, events) =>
    Array.from({ length: 20 * events }, (_, n) => ({ id: `${n % 20}`, time: Math.floor(n / 20) * pause }));

  test('gives the widths of its bursts, in whatever order it comes', () => {
    const { burstWidths } = analyseSample([...saves('a', 900_000, 7000, 3000, 0), ...saves('b', 0, 1500)], current);
    expect(burstWidths).toMatchObject({ bursts: 3, singles: 1, width: { p50: 1500, max: 7000 }, pause: { max: 4000 } });
    expect(burstWidths.histogram.filter(({ bursts }) => bursts > 0)).toEqual([
      { from: 1000, to: 2000, bursts: 1 },
      { from: 5000, to: 10_000, bursts: 1 },
    ]);
  });

  test('gives a curve through the current setting, with the counts of a full replay', async () => {
    const sample = syntheticTrace(1, 500);
    const { curve } = analyseSample(sample, current);
    const { calls, medianWait } = await outcome(sample, current);
    expect(curve.filter((point) => point.current)).toMatchObject([{ ...current, calls, medianWait }]);
    expect(curve.filter((point) => point.recommended)).toMatchObject([{ quiet: 15_000 }]);
  });

  test.each([
    ['nothing', [], "quiet: '2s', maxWait: '30s'", 'save little'],
    ['single saves', bursts(600_000, 3), "quiet: '2s', maxWait: '30s'", 'Only 0 of 60 events'],
    ['quick bursts', bursts(500, 4), "quiet: '2s', maxWait: '30s'", 'at most 1.5s wide'],
    ['slow bursts', bursts(45_000, 4), "quiet: '1m', maxWait: '10m'", 'last 45s or less'],
    ['endless typing', bursts(2000, 500), "quiet: '30s', maxWait: '5m'", 'every 5m'],
  ])('of %s gets a setting and a reason', (_name, sample, config, reason) => {
    const { recommendation } = analyseSample(sample, current);
    expect(recommendation.config).toBe(`debounce: { ${config} }`);
    expect(recommendation.reason).toContain(reason);
  });
});

test('the synthetic trace depends on its seed alone', () => {
  expect(syntheticTrace(1, 50)).toEqual(syntheticTrace(1, 50));
  expect(syntheticTrace(1, 50)).not.toEqual(syntheticTrace(2, 50));
});
