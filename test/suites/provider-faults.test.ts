import { sql } from '@reembed/db';
import { readPauses } from '@reembed/embedder';
import { countTokens, errorBody } from '@reembed/stand-in';
import { countBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { documents, startFleet, textsOf } from '../harness/embedder.ts';
import { API_KEY, faults } from '../harness/provider.ts';

const start = async (settings?) => startFleet((await openDatabase()).db, settings);
const unexplained = { status: 400, body: errorBody('Bad request.') };
const isBad = (text) => text === 'text of d41 part 1';
const timesSent = (provider) =>
  countBy(
    provider.requests.flatMap((request) => request.inputs),
    String,
  );

describe('a bad document', () => {
  test.each([
    ['named', 2, (inputs) => faults.inputTooLongAt(inputs.findIndex(isBad))],
    ['not named', 15, () => faults.inputTooLong],
    ["llama.cpp's 500", 15, () => faults.llamaTooLarge],
    ['not explained', 16, () => unexplained],
    ['crashing the server', 27, () => faults.serverError],
  ])('%s is isolated in %i calls, and no good input is paid for twice', async (_, most, refuse) => {
    const { embedAll, provider, paidFor, pause, counts } = await start();
    provider.behave(({ inputs }) => (inputs.some(isBad) ? refuse(inputs) : undefined));
    const inputs = documents(64, 2);
    expect([...(await embedAll(inputs)).keys()]).toEqual(['d41']);

    const others = (texts) => texts.filter((text) => text !== 'ping' && !text.includes('d41')).toSorted();
    expect(others(paidFor())).toEqual(others(textsOf(inputs)));
    expect(provider.requests.length).toBeLessThanOrEqual(most);
    expect((await counts())['live.calls']).toBe(provider.calls.length);
    expect(await pause()).toBeUndefined();
  });

  test('is rejected when it is alone, and when all in its batch are bad', async () => {
    const { embed, provider } = await start();
    provider.behave(({ inputs }) => (inputs.some((text) => text.includes('of bad')) ? unexplained : undefined));
    expect((await embed(documents(1, 1, 'bad'))).rejected.size).toBe(1);
    expect(await embed(documents(12, 2, 'bad'))).toMatchObject({ rejected: { size: 12 }, left: [] });
  });

  test('whose vector is unusable is rejected, and the rest of its call is kept', async () => {
    const { embed, provider } = await start();
    provider.behave(({ inputs }) => (isBad(inputs.at(-1)) ? 'zero' : undefined));
    const { rejected, answered } = await embed(documents(42, 2));
    expect([...rejected]).toEqual([['d41', expect.stringContaining('zero')]]);
    expect(answered).toBe(83);
    expect(timesSent(provider)['text of d0 part 0']).toBe(1);
  });

  test('is isolated under a rate limit that makes other requests give up', async () => {
    const { embed, provider } = await start();
    provider.behave(({ inputs }) => {
      if (provider.requests.length === 2) return faults.rateLimit(2.6);
      return inputs.includes('text of d0 part 0') ? faults.inputTooLong : undefined;
    });
    expect(await embed(documents(2))).toMatchObject({ rejected: { size: 1 }, left: [] });
  });
});

describe('no document is blamed for', () => {
  test.each([
    ['a refused key', faults.badKey, 'configuration', /OPENAI_API_KEY/, 1],
    ['an unknown model', faults.unknownModel, 'configuration', /does not serve the model test-model/, 1],
    ['a refused width', faults.noDimensions, 'configuration', /embedding\.shorten/, 1],
    ['a wrong width', 'wrong-width', 'configuration', /17 dimensions.* is 16/, 1],
    ['an unpaid bill', faults.quota, 'billing', /insufficient_quota/, 1],
    ['a provider that refuses everything', unexplained, 'configuration', /refuses every request/, 60],
    ['one that finds everything too long', faults.inputTooLong, 'configuration', /refuses every request/, 60],
  ])('%s, which pauses the fleet and says why', async (_, fault, kind, reason, most) => {
    const { embed, embedAll, worker, provider, db } = await start();
    provider.behave(() => fault);
    const inputs = documents(500);
    const result = await embed(inputs);
    expect(result).toMatchObject({ rejected: { size: 0 }, answered: 0, paused: { kind } });
    expect(result.paused.reason).toMatch(reason);
    expect(provider.requests.length).toBeLessThanOrEqual(most);
    expect((await worker().pause()).kind).toBe(kind);

    provider.behave();
    expect((await embedAll(inputs, { skipPauses: true })).size).toBe(0);
    expect(await readPauses(db)).toEqual([]);
  });

  test.each([
    ['a 503', faults.overloaded],
    ['a 400', unexplained],
    ['a reset', 'reset'],
    ['a short answer', 'short'],
    ['a NaN', 'nan'],
    ['a web page', { status: 200, body: '<html>Sign in</html>' }],
  ])('%s that passes, which the same request outlasts', async (_, fault) => {
    const { embed, provider } = await start();
    provider.behave(() => (provider.requests.length === 1 ? fault : undefined));
    expect(await embed(documents(1, 3))).toEqual({ rejected: new Map(), answered: 3, left: [] });
    expect(provider.requests.length).toBeLessThanOrEqual(3);
  });

  test('a NaN in every answer', async () => {
    const { embed, provider } = await start();
    provider.behave(() => 'nan');
    expect(await embed(documents(10))).toMatchObject({
      rejected: { size: 0 },
      answered: 9,
      paused: { kind: 'outage' },
    });
  });

  test('a server that is gone, which is tried less and less often', async () => {
    const { embed, provider, db } = await start();
    await provider.close();
    const { paused, rejected } = await embed(documents(3));
    expect(paused).toMatchObject({ kind: 'outage', reason: expect.stringContaining('ECONNREFUSED') });
    expect(rejected.size).toBe(0);
    const [{ failures }] = await db.query(sql`select failures from reembed.provider_pauses`);
    expect(failures).toBeGreaterThan(1);
    expect(failures).toBeLessThanOrEqual(4);
  });
});

test("a worker with the right key is not held by another's wrong one", async () => {
  const { embed, worker, db } = await start();
  expect((await worker({ key: 'revoked' }).embed(documents(1))).paused.kind).toBe('configuration');
  expect((await embed(documents(1))).answered).toBe(1);
  expect(await readPauses(db)).toEqual([]);
});

test('a provider that keeps answering wrongly is sent one input at a time, ever more rarely', async () => {
  const { embed, provider, sizes, expirePauses, pause } = await start();
  provider.behave(() => 'wrong-width');
  const waits = [];
  for (let round = 0; round < 5; round++) {
    await expirePauses();
    await expect.poll(pause).toBeUndefined();
    waits.push((await embed(documents(200))).paused.until - provider.requests.at(-1).at);
  }
  expect(sizes()).toEqual([200, 1, 1, 1, 1]);
  expect(waits.at(-1)).toBeGreaterThan(80_000);
});

test('reasons and logs hold no key and no text, whatever the provider echoes', async () => {
  const { embed, embedder, provider, logs } = await start();
  const said = [];
  for (const status of [400, 401, 402, 404, 429]) {
    provider.behave(({ inputs }) => {
      const echo = `${API_KEY} ${inputs}`;
      const headers = { 'retry-after': '60' };
      return inputs[0] === 'ping' ? undefined : { status, headers, body: errorBody(echo, echo, echo) };
    });
    const { paused, rejected } = await embed([{ group: 'a', text: 'confidential' }]);
    said.push(paused?.reason ?? rejected.get('a'));
    expect(said.at(-1)).toContain(`HTTP ${status}`);
    await embedder.resume();
  }
  expect(logs).toHaveLength(4);
  expect([...said, ...logs].join()).not.toMatch(/confidential|test-key/);
});

describe("a server's cap is found, then remembered", () => {
  const overTokens = (inputs) => countTokens(inputs) > 300;
  test.each([
    ['TEI', (inputs) => inputs.length > 32 && faults.teiBatchSize(inputs.length), 1],
    ['Gemini', (inputs) => inputs.length > 100 && faults.geminiBatchSize, 1],
    ['tokens a request', (inputs) => overTokens(inputs) && faults.requestTooLarge, 3],
    ['tokens a minute', (inputs) => overTokens(inputs) && faults.overMinuteLimit(300, countTokens(inputs)), 1],
    ['an unnamed one', (inputs) => inputs.length > 50 && unexplained, 3],
    ['answers cut short', (inputs) => inputs.length > 20 && 'short', 4],
  ])('%s', async (_, refuse, mostRefused) => {
    const { embedAll, provider, paidFor } = await start({ embedding: { concurrency: 1 } });
    provider.behave(({ inputs }) => refuse(inputs) || undefined);
    const refused = () => provider.requests.length - provider.calls.length;
    const inputs = documents(75, 2);
    expect((await embedAll(inputs)).size).toBe(0);
    expect(paidFor().toSorted()).toEqual(textsOf(inputs).toSorted());
    const before = refused();
    expect(before).toBeLessThanOrEqual(mostRefused);
    await embedAll(inputs);
    expect(refused()).toBe(before);
  });
});

test('a batch that times out shrinks, and grows back once the server is quick again', async () => {
  const { embedAll, provider, sizes } = await start({ embedding: { timeout: '500ms', concurrency: 1 } });
  provider.behave(() => (provider.requests.length === 1 ? 'silent' : undefined));
  await embedAll(documents(40));
  expect(sizes().slice(0, 2)).toEqual([40, 10]);
  await expect
    .poll(async () => {
      await embedAll(documents(40));
      return sizes().at(-1);
    })
    .toBe(40);
});
