import { lexicalVector } from '@reembed/stand-in';
import { halfvecText } from '@reembed/vectors';
import { expect, test } from 'vitest';
import { articlesConfig, DIMENSIONS, paragraphs, SEARCH_TOKEN, startSystem } from '../harness/system.ts';

const ids = ({ body }) => body.results.map((result) => result.id);
const vectorOf = (text, width = DIMENSIONS) => halfvecText(lexicalVector(text, width));

/** Puts one-chunk documents with random vectors straight into the index, as the pipeline would take too long to. */
const fill = (system, count) =>
  system.exec(`
    select setseed(0.5);
    select indexdef as definition into temporary hnsw from pg_indexes where indexname = 'chunks_1_hnsw';
    drop index reembed.chunks_1_hnsw;
    insert into reembed.documents_1 (row_key, document_id, tenant, metadata, hashes)
      select md5(n::text)::uuid, n, 'big', jsonb_build_object('slug', 'group' || n % 20), array[md5(n::text)::uuid]
      from generate_series(1000, 999 + ${count}) as n;
    insert into reembed.chunks_1 (row_key, hash, copied, content, embedding)
      select row_key, row_key, false, repeat('filler ', 60), (select array_agg(case when n < 5 then random() else 0 end) from generate_series(1, ${DIMENSIONS}) as n where d.row_key is not null)::halfvec
      from reembed.documents_1 d where tenant = 'big';
    do $$ begin execute (select definition from hnsw) || ' with (m = 4, ef_construction = 8)'; end $$;
    drop table hnsw; analyze`);

test('search gives documents, with their metadata and nearest chunks', async () => {
  const system = await startSystem();
  await system.save(1, {
    body: `${paragraphs('a')}\n\n${'Otters hold hands while asleep. '.repeat(24)}\n\n${paragraphs('b')}`,
    slug: 'otters',
  });
  await system.save(2, { body: 'Volcanoes erupt.', slug: 'volcanoes' });
  await system.idle();

  const { body } = await system.api('/api/search?collection=articles&q=otters+asleep', undefined, SEARCH_TOKEN);
  expect(body.results).toMatchObject([
    {
      id: '1',
      variant: null,
      metadata: { slug: 'otters' },
      chunks: [{ position: 1, content: expect.stringContaining('Otters') }],
    },
    { id: '2' },
  ]);
  expect(body.results[0].score).toBeGreaterThan(body.results[1].score);
  const more = await system.api('/api/search', { collection: 'articles', q: 'otters', limit: 1, chunksPerDocument: 2 });
  expect(more.body.results.map((result) => result.chunks.length)).toEqual([2]);
  expect(ids(await system.api(`/api/search?collection=articles&q=otters&filter={"slug":"volcanoes"}`))).toEqual(['2']);

  expect(
    await system.query(`select document_id from reembed.search('articles', $1::text::halfvec, 1)`, [
      vectorOf('volcanoes'),
    ]),
  ).toMatchObject([{ document_id: '2' }]);
  expect(await system.query('select * from reembed.models')).toMatchObject([
    { collection: 'articles', model: 'test-model', dimensions: DIMENSIONS },
  ]);
  expect((await system.stats()).modelCalls).toBe(system.provider.calls.length - 3);
});

test('a bad search gets a 4xx that names the cause, and costs no call', async () => {
  const system = await startSystem({ config: articlesConfig({ source: { tenant: 'account' } }) });
  const cases = {
    'collection=articles&q=x': /must name one/,
    'collection=nope&q=x': /no collection is named "nope"/,
    'collection=articles&tenant=a': /q/,
    'collection=articles&tenant=a&q=+': /must not be empty/,
    'collection=articles&tenant=a&q=x&limit=0': /limit/,
    'collection=articles&tenant=a&q=x&filter=oops': /filter/,
    'collection=articles&tenant=%00&q=x': /tenant/,
    'collection=articles&tenant=a&q=x&hybrid=true': /search.hybrid/,
  };
  for (const [query, message] of Object.entries(cases)) {
    const { status, body } = await system.api(`/api/search?${query}`);
    expect([Math.floor(status / 100), body.error]).toEqual([4, expect.stringMatching(message)]);
  }
  await expect(
    system.query(`select * from reembed.search('articles', $1::text::halfvec)`, [vectorOf('x')]),
  ).rejects.toThrow(/needs a tenant/);
  expect(system.provider.requests).toHaveLength(0);
});

test('k results after heavy editing, under a filter, and for a tenant with 0.01% of the rows; the view uses HNSW', async () => {
  const system = await startSystem({ config: articlesConfig({ source: { tenant: 'account' }, sweep: false }) });
  await fill(system, 20_000);
  await system.save(1, { body: 'otters', account: 'small' });
  await system.save(2, { body: 'badgers', account: 'small' });
  await system.idle();
  await system.exec(`
    alter table reembed.chunks_1 set (autovacuum_enabled = off);
    insert into reembed.chunks_1 (row_key, hash, copied, content, embedding)
      select row_key, gen_random_uuid(), false, 'dead', embedding + array_fill(n / 9000.0, array[${DIMENSIONS}])::halfvec
      from reembed.chunks_1, generate_series(1, 120) as n where content = 'otters';
    delete from reembed.chunks_1 where content = 'dead'`);
  // A smaller table would be searched exactly, and the graph not walked.
  expect(await system.query(`select where pg_table_size('reembed.chunks_1') > 8 * 2 ^ 20`)).toHaveLength(1);

  const search = (options) => system.api('/api/search', { collection: 'articles', q: 'otters', ...options });
  expect(ids(await search({ tenant: 'small' }))).toEqual(['1', '2']);
  expect(ids(await search({ tenant: 'big', limit: 60 }))).toHaveLength(60);
  const filtered = await search({ tenant: 'big', filter: { slug: 'group3' } });
  expect(filtered.body.results.map((result) => result.metadata.slug)).toEqual(Array(10).fill('group3'));
  expect(ids(await search({ tenant: 'nobody' }))).toEqual([]);

  const plan = await system.query(
    `explain select * from reembed.articles_chunks order by embedding <=> '${vectorOf('otters')}' limit 10`,
  );
  expect(JSON.stringify(plan)).toContain('Index Scan using chunks_1_hnsw');
});

test('a model of 3,072 dimensions gets an index too', async () => {
  const system = await startSystem({ config: articlesConfig({ embedding: { dimensions: 3072, shorten: true } }) });
  await system.save(1, { body: 'wide otters' });
  await system.idle();
  expect(ids(await system.api('/api/search?collection=articles&q=otters'))).toEqual(['1']);
  expect(await system.query(`select 1 from pg_indexes where indexname = 'chunks_1_hnsw'`)).toHaveLength(1);
});

test('hybrid search finds a code that the vectors miss, within the tenant', async () => {
  const system = await startSystem({
    config: articlesConfig({ source: { tenant: 'account' }, search: { hybrid: true } }),
  });
  await system.exec(`
    insert into articles (id, account, body) select n, 'acme', 'What the pump error means, part ' || n from generate_series(1, 60) as n;
    insert into articles (id, account, body) values (61, 'acme', '${paragraphs('long')} Code XK-4021.'), (62, 'other', 'XK-4021')`);
  await system.post(
    'cms',
    Array.from({ length: 62 }, (_, at) => ({ id: at + 1 })),
  );
  await system.idle();

  const search = (hybrid) =>
    system.api('/api/search', {
      collection: 'articles',
      tenant: 'acme',
      q: "what's pump error XK-4021 & means!",
      limit: 5,
      hybrid,
    });
  expect(ids(await search(false))).not.toContain('61');
  const found = await search(undefined);
  expect(ids(found)).toHaveLength(5);
  expect(ids(found)).toContain('61');
  expect(ids(found)).not.toContain('62');
  const inSql = `select document_id from reembed.search('articles', $1::text::halfvec, 2, 'acme', words => 'XK-4021')`;
  expect(await system.query(inSql, [vectorOf('pump')])).toContainEqual({ document_id: '61' });
});

test('a small collection is searched exactly, since the graph cannot lead to a word that only one document has', async () => {
  const system = await startSystem({ config: articlesConfig({ sweep: false }) });
  await fill(system, 1000);
  // Every other vector is equally far from these, so the walk has no slope to follow.
  const lone = Array.from({ length: 20 }, (_, at) => ({
    id: String(1000 + at),
    vector: `[${Array.from({ length: DIMENSIONS }, (_, n) => Number(n === 10 + at))}]`,
  }));
  for (const { id, vector } of lone)
    await system.query(
      'update reembed.chunks_1 set embedding = $1::text::halfvec where row_key = md5($2::text)::uuid',
      [vector, id],
    );

  const nearest = `select document_id from reembed.search('articles', $1::text::halfvec, 1)`;
  const found = [];
  for (const { vector } of lone) found.push((await system.query(nearest, [vector]))[0].document_id);
  expect(found).toEqual(lone.map(({ id }) => id));
});

test('a filter matches a bigint that a double would round, and null stands for no option', async () => {
  const system = await startSystem({
    setup: `create table articles (id int primary key, body text, owner bigint, code text);
      insert into articles values (1, 'otters', 9007199254740993, 'a'), (2, 'otters swim', 9007199254740992, '9007199254740993')`,
    config: articlesConfig({ source: { text: ['body'], metadata: ['owner', 'code'], where: undefined } }),
  });
  await system.post('cms', [{ id: 1 }, { id: 2 }]);
  await system.idle();

  const search = (options) => system.api('/api/search', `{"collection":"articles","q":"otters",${options}}`);
  const found = await search('"filter":{"owner":9007199254740993}');
  expect(found.body.results).toMatchObject([{ id: '1', metadata: { owner: '9007199254740993' } }]);
  expect(ids(await search('"filter":{"owner":"9007199254740993"}'))).toEqual(['1']);
  const inLibrary = { collection: 'articles', q: 'otters', filter: { owner: 9007199254740993n } };
  expect(await system.runtime.search(inLibrary)).toMatchObject([{ id: '1' }]);
  expect(ids(await search('"filter":{"code":"9007199254740993"}'))).toEqual(['2']);
  expect(ids(await search('"variant":null,"tenant":null,"filter":null'))).toEqual(['1', '2']);
});
