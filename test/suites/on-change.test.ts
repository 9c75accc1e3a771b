import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { erase, readChangeBacklogs, reindex, rollback } from '@reembed/lifecycle';
import OpenAI from 'openai';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { copyChunksTo } from '../../examples/opensearch.ts';
import { summarise } from '../../examples/summaries.ts';
import { services } from '../harness/database.ts';
import { startStocked } from '../harness/lifecycle.ts';
import { ARTICLES_TABLE, articlesConfig, DIMENSIONS, paragraph, paragraphs, startSystem } from '../harness/system.ts';

async function serve(answer) {
  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer(await text(request))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function delivered(system) {
  await system.idle();
  await expect.poll(() => readChangeBacklogs(system.db)).toHaveLength(0);
}

test('onChange gets each change once a burst, with its chunks and vectors, in order despite failures', async () => {
  const changes = [];
  let failing = true;
  const onChange = (batch) => {
    if (failing) throw new Error('downstream is away');
    changes.push(...batch);
  };
  const system = await startSystem({ config: articlesConfig({ onChange }) });
  for (const columns of [
    { body: paragraphs('a', 'b'), slug: 's' },
    { body: paragraphs('a', 'c') },
    { slug: 's' },
    { status: 'draft' },
  ]) {
    await system.save(1, columns);
    await system.idle();
  }
  await expect.poll(() => readChangeBacklogs(system.db)).toMatchObject([{ waiting: 3, error: 'downstream is away' }]);
  failing = false;
  await delivered(system);

  const contents = (chunks) => chunks.map((chunk) => chunk.content).sort();
  expect(changes.map(({ added, removed }) => [contents(added), contents(removed)])).toEqual([
    [[paragraph('a'), paragraph('b')], []],
    [[paragraph('c')], [paragraph('b')]],
    [[], [paragraph('a'), paragraph('c')]],
  ]);
  expect(changes[1]).toMatchObject({
    collection: 'articles',
    id: '1',
    rows: [{ text: paragraphs('a', 'c'), metadata: { slug: 's' } }],
  });
  expect([changes[1].added[0].embedding.length, changes[1].removed[0].embedding.length]).toEqual([
    DIMENSIONS,
    DIMENSIONS,
  ]);
  expect(system.provider.calls).toHaveLength(2);
});

test('a change that always fails holds up no other', async () => {
  const taken = new Set();
  const onChange = (batch) => {
    if (batch.some(({ id }) => id === '2')) throw new Error('not this one');
    for (const { id } of batch) taken.add(id);
  };
  const system = await startSystem({
    config: articlesConfig({ onChange, embedding: false }),
    env: { OPENAI_API_KEY: '' },
  });
  await system.exec(`insert into articles (id, body) values (1, 'a'), (2, 'b'), (3, 'c')`);
  await system.post('cms', [{ id: 1 }, { id: 2 }, { id: 3 }]);
  await expect.poll(() => [...taken].sort()).toEqual(['1', '3']);
  expect(system.provider.requests).toHaveLength(0);
});

test('the search index example follows edits and an erase', async () => {
  const index = new Map();
  const url = await serve((body) => {
    const lines = body
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const [at, line] of lines.entries()) {
      if (line.delete) index.delete(line.delete._id);
      if (line.index) index.set(line.index._id, lines[at + 1].content);
    }
    return { errors: false };
  });
  const system = await startSystem({ config: articlesConfig({ onChange: copyChunksTo(url) }) });
  for (const body of [paragraphs('a', 'b'), paragraphs('a', 'c')]) {
    await system.save(1, { body });
    await delivered(system);
  }
  expect([...index.values()].sort()).toEqual([paragraph('a'), paragraph('c')]);
  await erase(system.runtime, { collection: 'articles', ids: [1] });
  await delivered(system);
  expect(index.size).toBe(0);
});

test('a copy of the chunks follows a reindex and a rollback, so that a removal leaves nothing in it', async () => {
  const copy = new Map();
  const texts = [];
  const onChange = (changes) => {
    for (const { rows, added, removed } of changes) {
      texts.push(rows[0]?.text);
      for (const { hash } of removed) copy.delete(hash);
      for (const { hash, content, embedding } of added) copy.set(hash, [content, embedding.length]);
    }
  };
  const system = await startStocked({ config: articlesConfig({ onChange }) });
  const copied = () => delivered(system).then(() => [...copy.values()].sort());
  const body = paragraphs('a', 'b');
  await system.save(1, { body });
  const first = await copied();
  expect(first).toHaveLength(2);

  const embedding = { model: 'next-model', dimensions: 32, shorten: true };
  await reindex(await system.runtimeWith(articlesConfig({ onChange, embedding, chunking: false })), 'articles');
  expect(await copied()).toEqual([[body, 32]]);
  await rollback(system.runtime, 'articles');
  expect(await copied()).toEqual(first);
  await system.save(1, { status: 'draft' });
  expect(await copied()).toEqual([]);
  expect(texts).toEqual([body, body, body, undefined]);
});

test.runIf(services)('the summary example asks the LLM once a burst, with no embeddings', async () => {
  const asked = [];
  const baseURL = await serve((body) => {
    asked.push(JSON.parse(body).messages[1].content);
    return { choices: [{ message: { content: `summary ${asked.length}` } }] };
  });
  let sql;
  const onChange = (changes) => summarise(new OpenAI({ baseURL, apiKey: 'none' }), 'chat-model', sql)(changes);
  const system = await startSystem({
    setup: `${ARTICLES_TABLE}; create table summaries (id text primary key, source_md5 text not null, summary text not null)`,
    config: articlesConfig({ embedding: false, debounce: { quiet: '1s' }, onChange }),
  });
  sql = postgres(system.databaseUrl);
  onTestFinished(() => sql.end());

  for (let save = 1; save <= 10; save++) await system.save(1, { body: `draft ${save}` });
  await delivered(system);
  await system.save(1, { slug: 'metadata alone' });
  await delivered(system);
  expect(asked).toEqual(['draft 10']);
  expect(await sql`select id, summary from summaries`).toMatchObject([{ id: '1', summary: 'summary 1' }]);
});
