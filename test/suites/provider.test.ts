import { sql } from '@reembed/db';
import { readPauses } from '@reembed/embedder';
import { countTokens, lexicalVector } from '@reembed/stand-in';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { documents, startFleet, textsOf } from '../harness/embedder.ts';
import { faults } from '../harness/provider.ts';

const start = async (settings?) => startFleet((await openDatabase()).db, settings);

describe('calls', () => {
  test('documents share one base64 call, matched by index and counted as reported', async () => {
    const { embed, provider, counts } = await start({ embedding: { documentPrefix: 'passage: ', price: 2 } });
    provider.behave(() => 'shuffled');
    expect(await embed(documents(50, 3))).toEqual({ rejected: new Map(), answered: 150, left: [] });

    expect(provider.requests).toMatchObject([{ encoding: 'base64', dimensions: undefined }]);
    const [{ tokens, inputs }] = provider.calls;
    expect(await counts()).toEqual({
      'live.calls': 1,
      'live.tokens': tokens,
      'live.dollars': expect.closeTo((tokens * 2) / 1e6, 9),
      'live.bytes': inputs.join('').length,
    });
  });

  test('floats, shortening and a server with no key work from the config', async () => {
    const { embed, provider, worker } = await start({ embedding: { encoding: 'float', shorten: true } });
    expect((await embed(documents(2))).answered).toBe(2);
    await worker({ embedding: { apiKeyEnv: false } }).embed(documents(1));
    expect(provider.requests[0]).toMatchObject({ encoding: 'float', dimensions: 16 });
    expect(provider.requests[1].headers).not.toHaveProperty('authorization');
  });

  test('unusable settings are refused with no call', async () => {
    const { worker, provider } = await start();
    const check = (settings) => () => {
      const { embedder, model } = worker(settings);
      embedder.assertUsable(model);
    };
    expect(check({ key: '' })).toThrow('OPENAI_API_KEY is not set');
    expect(check({ key: 'sk-one\ntwo' })).toThrow('a character that no API key has');
    expect(check({ budget: { dollarsPerDay: 1 } })).toThrow('Set embedding.price');
    expect(check({ embedding: { baseUrl: provider.url.replace('//', '//me:pw@') } })).toThrow('user or password');
    expect(provider.requests).toEqual([]);
  });

  test('concurrency holds across requests, and live calls go ahead of bulk ones', async () => {
    const { embed, provider } = await start({ embedding: { concurrency: 2, maxInputs: 1 } });
    const held = [];
    provider.behave(() => new Promise((answer) => held.push(answer)));
    const requests = ['a', 'b'].map((name) => embed(documents(3, 1, name), { purpose: 'bulk' }));
    await expect.poll(() => held.length).toBe(2);
    requests.push(embed(documents(1, 1, 'live')));
    held[0]();
    await expect.poll(() => held.length).toBe(3);
    expect(provider.requests[2].inputs).toEqual(['text of live0 part 0']);

    provider.behave();
    for (const answer of held) answer();
    expect((await Promise.all(requests)).map((result) => result.answered)).toEqual([3, 3, 1]);
  });

  test('with no limit or budget, calls cost no statement of their own', async () => {
    const { embed, statements, provider } = await start({ embedding: { maxInputs: 1 } });
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    await embed(documents(40));
    expect(provider.calls).toHaveLength(40);
    expect(statements).toHaveLength(2);
  });

  test('a throw from onAnswer ends the request, after the calls in flight are handed over', async () => {
    const { embed, provider } = await start({ embedding: { maxInputs: 1, concurrency: 2 } });
    const onAnswer = vi.fn().mockRejectedValue(new Error('disk full'));
    await expect(embed(documents(50), { onAnswer })).rejects.toThrow('disk full');
    expect(provider.calls.length).toBeLessThan(5);
    expect(onAnswer).toHaveBeenCalledTimes(provider.calls.length);
  });

  test('a late answer does not end a Retry-After that came while it was in flight', async () => {
    const { embed, provider, db } = await start();
    const refuse = () => ({ status: 429, headers: { 'retry-after': '60' }, body: { error: { message: 'Slow down' } } });
    provider.behave(refuse);
    await embed(documents(1));
    await db.query(sql`update reembed.provider_pauses set until = now()`);
    provider.behave(async () => {
      // As another worker leaves the row, once one of its calls has ended the first pause and the next is refused.
      await db.query(sql`update reembed.provider_pauses set until = now() + interval '1 minute'`);
    });
    await expect.poll(async () => (await embed(documents(1))).answered).toBe(1);
    expect(await readPauses(db)).toMatchObject([{ kind: 'rate-limit' }]);
  });

  test('an abort ends a silent call, frees its place and pauses nothing', async () => {
    const { embed, provider, pause } = await start({ embedding: { concurrency: 1 } });
    const stop = new AbortController();
    provider.behave(() => {
      stop.abort(new Error('stopping'));
      return 'silent';
    });
    await expect(embed(documents(2), { signal: stop.signal })).rejects.toThrow('stopping');
    provider.behave();
    expect(await pause()).toBeUndefined();
    expect((await embed(documents(2))).answered).toBe(2);
  });
});

describe('queries', () => {
  test('take the query prefix, and are counted in one later write', async () => {
    const { embedder, model, statements, counts } = await start({ embedding: { queryPrefix: 'query: ' } });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const vectors = await Promise.all(['cats', 'dogs'].map((query) => embedder.embedQuery(model, 'articles', query)));
    expect(vectors[0]).toEqual(lexicalVector('query: cats', 16));
    expect(statements).toEqual([]);
    await embedder.close();
    expect(statements).toHaveLength(1);
    expect(await counts()).toEqual({ 'search.calls': 2, 'search.tokens': 6, 'search.unpriced': 6, 'search.bytes': 22 });
  });

  test('give 400 when refused and 503 when the provider fails, and pause nothing', async () => {
    const { embedder, model, provider, db } = await start();
    const ask = (query) => embedder.embedQuery(model, 'articles', query);
    await expect(ask(' ')).rejects.toMatchObject({ status: 400 });
    await expect(ask('long '.repeat(10_000))).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('too long'),
    });
    for (const fault of [faults.overloaded, faults.rateLimit(5), faults.badKey, 'nan', 'wrong-width']) {
      provider.behave(() => fault);
      await expect(ask('cats')).rejects.toMatchObject({ status: 503 });
    }
    expect(await readPauses(db)).toEqual([]);
  });
});

describe('rate limits', () => {
  test('a 429 pauses every worker for its Retry-After, until resumed', async () => {
    const { embed, worker, provider, embedder, db } = await start();
    provider.behave(() => faults.rateLimit(90));
    const { paused, rejected } = await embed(documents(10));
    expect(rejected.size).toBe(0);
    expect(paused.until - provider.requests[0].at).toBeGreaterThanOrEqual(89_990);
    expect(await readPauses(db)).toMatchObject([{ model: 'test-model', kind: 'rate-limit' }]);

    provider.behave();
    const other = worker();
    expect((await other.embed(documents(10))).paused.kind).toBe('rate-limit');
    expect(provider.requests).toHaveLength(1);
    await embedder.resume();
    await expect.poll(other.pause).toBeUndefined();
  });

  test('a short 429 is waited out, and the batch stays whole', async () => {
    const { embed, provider, sizes } = await start();
    provider.behave(() => (provider.requests.length < 3 ? faults.rateLimit(0.2) : undefined));
    expect((await embed(documents(10))).answered).toBe(10);
    expect(sizes()).toEqual([10, 10, 10]);
    expect(provider.requests[2].at - provider.requests[0].at).toBeGreaterThanOrEqual(395);
  });

  test('a configured limit is shared, and live calls do not wait for bulk ones', async () => {
    const { embed, embedder, model, worker, provider } = await start({ embedding: { requestsPerMinute: 1 } });
    const bulk = { purpose: 'bulk' };
    expect((await worker().embed(documents(1), bulk)).answered).toBe(1);
    expect((await embed(documents(1), bulk)).paused.kind).toBe('rate-limit');
    expect((await embedder.pauseOf(model, 'bulk')).kind).toBe('rate-limit');
    expect(await embedder.pauseOf(model, 'live')).toBeUndefined();
    expect((await worker().embed(documents(1))).answered).toBe(1);
    expect((await worker().embed(documents(1))).paused.kind).toBe('rate-limit');
    expect(provider.requests).toHaveLength(2);
  });

  test('a token limit in the headers binds workers that have made no call', async () => {
    const { embed, worker, provider } = await start();
    const headers = { 'x-ratelimit-limit-tokens': '200', 'x-ratelimit-limit-requests': '-1' };
    provider.behave(() => ({ status: 200, headers }));
    await embed(documents(20));
    const { paused } = await worker().embed(documents(1));
    const owed = (provider.calls[0].tokens / 200) * 60_000;
    expect(paused.until - provider.requests[0].at).toBeGreaterThan(owed - 200);
    expect(paused.until - Date.now()).toBeLessThanOrEqual(owed + 1);
  });
});

describe('the daily budget', () => {
  const inputs = documents(40, 2);
  const thirtyDocuments = countTokens(textsOf(inputs.slice(0, 60)));

  test.each([{ tokensPerDay: thirtyDocuments + 1 }, { dollarsPerDay: (thirtyDocuments + 1) / 1e6 }])(
    '%o stops the fleet between documents, until the next day',
    async (budget) => {
      const { embed, worker, provider, db, expirePauses } = await start({ budget, embedding: { price: 1 } });
      await embed(inputs.slice(0, 2));
      const first = await worker().embed(inputs.slice(2));
      expect(first).toMatchObject({
        rejected: new Map(),
        paused: { kind: 'budget', reason: expect.stringContaining('00:00 UTC') },
      });
      const spent = countTokens(provider.calls.flatMap((call) => call.inputs));
      expect(spent).toBeLessThanOrEqual(thirtyDocuments);
      expect(first.answered % 2).toBe(0);
      expect(first.answered).toBeGreaterThan(0);

      await db.query(sql`update reembed.spending set day = day - 1`);
      await expirePauses();
      expect((await worker().embed(first.left)).answered).toBeGreaterThan(0);
    },
  );

  test('a document larger than it goes as far as it can each day', async () => {
    const { embed, worker, paidFor } = await start({ budget: { tokensPerDay: thirtyDocuments } });
    await embed(inputs.slice(0, 2));
    expect((await worker().embed(documents(1, 200, 'large'))).paused.kind).toBe('budget');
    expect(countTokens(paidFor()) / thirtyDocuments).toSatisfy((share) => share > 0.85 && share <= 1);
  });

  test('a backfill leaves a fifth of it to edits', async () => {
    const { embed, worker, paidFor, pause } = await start({ budget: { tokensPerDay: thirtyDocuments } });
    expect((await embed(inputs, { purpose: 'bulk' })).paused.kind).toBe('budget');
    expect(countTokens(paidFor()) / thirtyDocuments).toSatisfy((share) => share > 0.7 && share <= 0.8);
    expect(await pause()).toBeUndefined();
    expect((await worker().embed(documents(4, 2, 'e'))).left).toEqual([]);
  });

  test('raising it resumes at once, and refused calls spend none of it', async () => {
    const { embed, worker, provider, db } = await start({ budget: { tokensPerDay: 1 } });
    provider.behave(() => (provider.requests.length === 1 ? faults.overloaded : undefined));
    const { left, answered } = await embed(inputs);
    expect(answered).toBe(1);
    expect((await worker({ budget: { tokensPerDay: 1000 } }).embed(left)).left).toEqual([]);
    expect(await db.query(sql`select tokens from reembed.spending`)).toEqual([
      { tokens: countTokens(textsOf(inputs)) },
    ]);
    expect(await readPauses(db)).toEqual([]);
  });
});
