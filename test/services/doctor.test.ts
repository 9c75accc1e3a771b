import { randomUUID } from 'node:crypto';
import { parseConfig } from '@reembed/core';
import { doctor } from '@reembed/setup/doctor';
import { findTarget, installTrigger } from '@reembed/setup/trigger';
import { answerBody, lexicalVector, serveEmbeddings } from '@reembed/stand-in';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { API_KEY, faults, startProvider } from '../harness/provider.ts';
import { findPostgres, startRedis } from '../harness/servers.ts';
import { ADMIN_TOKEN, ARTICLES_TABLE, articlesConfig, DIMENSIONS, paragraphs, startSystem } from '../harness/system.ts';

const ONE_ARTICLE = `${ARTICLES_TABLE}; insert into articles (id, title, body) values (1, 'Tides', '${paragraphs(1, 2)}')`;

async function examine(variables, config = articlesConfig()) {
  const findings = [];
  await doctor({ variables, loadConfig: async () => parseConfig(config), report: (finding) => findings.push(finding) });
  for (const { status, fix } of findings) if (status === 'warn' || status === 'fail') expect(fix).toBeTruthy();
  const text = findings
    .map(({ status, subject, detail, fix = '' }) => `${status} ${subject}: ${detail} ${fix}`)
    .join('\n');
  return { findings, text, failed: findings.filter(({ status }) => status === 'fail').map(({ subject }) => subject) };
}

/** A database that Reembed has never started on. */
async function fresh(setup = ONE_ARTICLE) {
  const database = await openDatabase({ migrated: false });
  await database.exec(setup);
  const provider = await startProvider({ dimensions: DIMENSIONS });
  onTestFinished(() => provider.close());
  const variables = {
    DATABASE_URL: database.url,
    OPENAI_BASE_URL: provider.url,
    OPENAI_API_KEY: API_KEY,
    REEMBED_ADMIN_TOKEN: ADMIN_TOKEN,
  };
  return { ...database, provider, variables };
}

async function dump(url) {
  const { stdout } = await execa(`${findPostgres()}/pg_dump`, [url]);
  return stdout.replaceAll(/^\\(un)?restrict.*/gm, '');
}

test('passes before the first migration, shows a sample, writes nothing and spends next to nothing', async () => {
  const { variables, url, provider } = await fresh();
  const before = await dump(url);
  const { findings } = await examine(variables, articlesConfig({ embedding: { model: 'text-embedding-3-large' } }));
  expect(findings.filter(({ status }) => status !== 'ok')).toMatchObject([
    { subject: 'hook cms', detail: 'no delivery yet' },
  ]);
  expect(findings.find(({ subject }) => subject === 'articles sample').lines).toEqual([
    expect.stringMatching(/^\[\d+\] Tides\n\nSentence 0 of the passage 1/),
    expect.stringContaining('passage 2'),
  ]);
  expect(await dump(url)).toBe(before);
  expect(provider.calls.flatMap(({ inputs }) => inputs).join()).not.toContain('passage');
  expect((provider.calls.reduce((sum, { tokens }) => sum + tokens, 0) * 0.13) / 1e6).toBeLessThan(0.00005);
});

test('carries on past each failure, and shows no secret', async () => {
  const { variables, url } = await fresh();
  const redis = await startRedis({ requirepass: 'right' });
  onTestFinished(redis.close);
  const missing = url.replace('postgres@', 'postgres:hunter2@').replace('test_', 'gone_');
  const broken = {
    ...variables,
    DATABASE_URL: missing,
    REDIS_URL: redis.url.replace('//', '//:hunter2@'),
    OPENAI_API_KEY: 'hunter2',
    PORT: 'x',
  };
  const { failed, text } = await examine(broken);
  expect(failed).toEqual(['environment', 'database', 'queue', 'model test-model']);
  expect(text).toContain('skip articles source');
  expect(text).not.toContain('hunter2');
  expect((await examine({ ...variables, SOURCE_DATABASE_URL: missing })).failed).toEqual(['source database']);
  expect(await examine(variables, { collections: {} })).toMatchObject({
    failed: ['config'],
    text: expect.stringContaining('ok pgvector'),
  });
});

test("reads Redis's eviction policy where CONFIG is off", async () => {
  const { variables } = await fresh();
  const redis = await startRedis({ 'maxmemory-policy': 'allkeys-lru', 'rename-command CONFIG': 'HIDDEN' });
  onTestFinished(redis.close);
  expect((await examine({ ...variables, REDIS_URL: redis.url })).text).toMatch(/warn queue: .*allkeys-lru.*noeviction/);
});

test('says what a role lacks, and that row-level security hides rows', async () => {
  const role = `reader_${randomUUID().slice(0, 8)}`;
  const { variables, url } =
    await fresh(`${ONE_ARTICLE}; create role ${role} login; grant select on articles to ${role};
    alter table articles enable row level security`);
  const { failed, text } = await examine({ ...variables, DATABASE_URL: url.replace('postgres@', `${role}@`) });
  expect(failed).toEqual(['pgvector', 'tables', 'queue']);
  expect(text).toMatch(/CREATE EXTENSION vector.*GRANT CREATE ON DATABASE.*row-level security.*gives no row/s);
});

test.each([
  [{ id: 'slug' }, /warn articles key: .* CREATE INDEX ON public.articles \(slug\)/],
  [{ table: undefined, query: 'select * from articles' }, /ok articles key/],
  [{ table: undefined, query: 'select id::text, title, body, slug, status from articles' }, /warn articles key/],
  [{ text: ['title'] }, /warn articles fields: text that is not indexed: body/],
  [{ text: ['bdy'] }, /fail articles source: .*bdy does not exist/],
  [{ where: undefined }, /warn articles source: .*status = 'published'/],
  [{ text: [{ column: 'body', format: 'lexical' }] }, /fail articles sample: document 1 cannot be read/],
])('judges the source %j', async (source, expected) => {
  const { variables } = await fresh();
  expect((await examine(variables, articlesConfig({ source }))).text).toMatch(expected);
});

test('finds a wrong width, and a server that refuses long input', async () => {
  const { variables, provider } = await fresh();
  expect((await examine(variables, articlesConfig({ embedding: { dimensions: 32 } }))).text).toMatch(
    /fail model .*64 dimensions.* is 32/,
  );
  provider.behave(({ inputs }) => (inputs[0].length > 400 ? faults.inputTooLong : undefined));
  expect((await examine(variables)).text).toMatch(/fail model test-model: refuses input past about \d+ tokens/);
});

test.each([
  [128, {}, 'fail'],
  [512, {}, 'warn'],
  [2048, { chunking: false }, 'fail'],
])('finds silent truncation at %i tokens, and its fix passes', async (limit, collection, status) => {
  const { variables } = await fresh();
  const server = await serveEmbeddings(async (request) => ({
    status: 200,
    body: answerBody(
      request,
      request.input.map((text) => lexicalVector(text.slice(0, limit * 4), DIMENSIONS)),
    ),
  }));
  onTestFinished(() => server.close());
  const lastWith = async (embedding) =>
    (
      await examine({ ...variables, OPENAI_BASE_URL: server.url }, articlesConfig({ ...collection, embedding }))
    ).findings.at(-1);

  const finding = await lastWith({});
  expect(finding).toMatchObject({ status, detail: expect.stringContaining('silently truncates') });
  const maxInputTokens = Number(/maxInputTokens to (\d+)/.exec(finding.fix)[1]);
  expect(maxInputTokens).toBeLessThanOrEqual(limit);
  expect(maxInputTokens).toBeGreaterThan(limit * 0.7);
  expect(await lastWith({ maxInputTokens })).toMatchObject({ status: 'ok' });
});

test("reports a hook's last delivery and refusal, and leaves a used database as it was", async () => {
  const system = await startSystem({ worker: false });
  const report = async () => (await examine(system.variables)).text;
  await system.post('cms', { id: 1 }, { authorization: 'Bearer wrong' });
  await expect
    .poll(report, { interval: 300 })
    .toMatch(/fail hook cms: no delivery was ever accepted; last refusal .*401.*secret of hooks.cms/);
  await system.save(1, { title: 'Tides' });
  await expect.poll(report, { interval: 300 }).toMatch(/ok hook cms: last delivery .*1 accepted.*last refusal/);

  await system.stop();
  const before = await dump(system.databaseUrl);
  expect(await report()).toContain('warn workers: none is running');
  expect(await dump(system.databaseUrl)).toBe(before);
});

test('reports a trigger that is missing, outdated, disabled or left behind', async () => {
  const { db, runtime, variables, exec } = await startSystem({ worker: false });
  const report = async ({ collections } = articlesConfig()) => (await examine(variables, { collections })).text;
  expect(await report()).toMatch(/warn articles trigger: there is none, and no hook/);
  await installTrigger(db, await findTarget(runtime, 'articles'));
  expect(await report()).toMatch(/ok articles trigger/);
  expect((await examine(variables)).text).toMatch(/ok hook cms: no delivery yet, and none is needed/);
  expect(await report(articlesConfig({ source: { tenant: 'account' } }))).toMatch(
    /fail articles trigger: it watches other/,
  );
  expect(await report({ collections: { posts: articlesConfig().collections.articles } })).toMatch(
    /warn articles trigger: .*--remove/,
  );
  await exec('alter table articles disable trigger all');
  expect(await report()).toMatch(/fail articles trigger: it is disabled/);
});

test("compares a mirror's field names with what was sent, and tries its list", async () => {
  const list = () => Promise.reject(new Error('no token'));
  const config = articlesConfig({ source: { table: undefined, where: undefined, mirror: true, list } });
  const system = await startSystem({ config, worker: false });
  await system.post('cms', { id: 1, data: { title: 'Tides', story: 'The moon pulls the sea.' } });
  const { text } = await examine(system.variables, config);
  expect(text).toMatch(
    /fail articles list: .*no token.*ok articles sample.*none of 1 stored document has body.*not indexed: story/s,
  );
});
