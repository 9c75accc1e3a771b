import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '@reembed/runtime';
import { init, takeProposals } from '@reembed/setup/init';
import { parse } from 'dotenv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { ARTICLES_TABLE } from '../harness/fixtures.ts';
import { makeProject, runCli, startCli } from '../harness/processes.ts';
import { API_KEY, startProvider } from '../harness/provider.ts';
import { loadRecording } from '../real-cms/recording.ts';

async function emptyFolder(setup = ARTICLES_TABLE) {
  const database = await openDatabase({ migrated: false });
  await database.exec(setup);
  const project = makeProject({ config: '' });
  onTestFinished(project.close);
  const [configPath, envPath] = ['reembed.config.ts', '.env'].map((name) => join(project.folder, name));
  rmSync(configPath);
  const run = (options = {}, ask = takeProposals) =>
    init({ configPath, options: { databaseUrl: database.url, ...options }, variables: {}, ask });
  const load = () => {
    vi.stubEnv('REEMBED_WEBHOOK_SECRET', parse(readFileSync(envPath)).REEMBED_WEBHOOK_SECRET);
    return loadConfig(configPath);
  };
  return { ...database, project, configPath, envPath, run, load };
}

test('leads from an empty folder, by doctor and the trigger, to a searchable edit and no draft', async () => {
  const { url, exec, project, envPath } = await emptyFolder();
  const provider = await startProvider({ dimensions: 1536 });
  onTestFinished(() => provider.close());
  project.env = { OPENAI_BASE_URL: provider.url, OPENAI_API_KEY: API_KEY };

  const { stdout, exitCode } = await runCli(project, ['init', '--database-url', url]);
  const written = parse(readFileSync(envPath));
  expect(exitCode).toBe(0);
  expect(stdout).toContain(`Bearer ${written.REEMBED_WEBHOOK_SECRET}`);
  expect(stdout).not.toContain(written.REEMBED_ADMIN_TOKEN);
  expect(statSync(envPath).mode & 0o077).toBe(0);
  const [doctor, broken] = await Promise.all([
    runCli(project, ['doctor']),
    runCli(project, ['doctor'], { env: { OPENAI_API_KEY: 'wrong' } }),
  ]);
  expect(doctor).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('0 failed') });
  expect(broken).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/fail +model .*refuses the API key/) });

  const [service, trigger] = await Promise.all([
    startCli(project, ['start']),
    runCli(project, ['trigger', 'articles', '--apply']),
  ]);
  expect(trigger.stdout).toContain('It watches public.articles: id, title, body, slug, status.');
  await exec(
    `insert into articles (id, title, status) values (1, 'Spring tides', 'published'), (2, 'Neap tides', 'draft')`,
  );
  await runCli(project, ['flush']);
  const headers = { authorization: `Bearer ${written.REEMBED_SEARCH_TOKEN}` };
  const search = async () => (await fetch(`${service.url}/api/search?collection=articles&q=tides`, { headers })).json();
  await expect.poll(search).toMatchObject({ results: [{ id: '1', metadata: { title: 'Spring tides' } }] });
});

test('an existing config stops it before anything is written', async () => {
  const { configPath, envPath, run } = await emptyFolder();
  writeFileSync(configPath, 'mine');
  await expect(run()).rejects.toThrow(/already exists/);
  expect([readFileSync(configPath, 'utf8'), existsSync(envPath)]).toEqual(['mine', false]);
});

test.each([
  ['a BOM, CRLF and no last newline', '\ufeffREEMBED_ADMIN_TOKEN=mine\r\nREEMBED_SEARCH_TOKEN=\r\nOTHER="a b"', '\r\n'],
  ['exports and comments', 'export REEMBED_ADMIN_TOKEN=mine\nOTHER=a b\n# REEMBED_SEARCH_TOKEN=old', '\n'],
])('an .env with %s only gains what it lacks', async (_name, before, eol) => {
  const { url, envPath, run } = await emptyFolder();
  writeFileSync(envPath, before);
  await run();
  const after = readFileSync(envPath, 'utf8');
  expect(after.startsWith(before + eol)).toBe(true);
  expect(new Set(after.match(/\r?\n/g))).toEqual(new Set([eol]));
  const fresh = expect.stringMatching(/^[0-9a-f]{48}$/);
  expect(parse(after)).toEqual({
    REEMBED_ADMIN_TOKEN: 'mine',
    OTHER: 'a b',
    DATABASE_URL: url,
    OPENAI_API_KEY: '',
    REEMBED_WEBHOOK_SECRET: fresh,
    REEMBED_SEARCH_TOKEN: fresh,
  });
});

test.each([
  [Buffer.from('\ufeffA=1', 'utf16le'), {}, /UTF-16/],
  ['DATABASE_URL=postgres://127.0.0.1:1/other', {}, /differs from the DATABASE_URL/],
  ['', { databaseUrl: undefined }, /DATABASE_URL is not set/],
  ['', { cms: 'strapi' }, /none of strapi's own tables/],
  ['', { cms: 'drupal' }, /--cms must be one of/],
  ['', { name: 'my articles' }, /up to 50 letters/],
  ['', { model: 'bge-m3' }, /give the width/],
  ['', { cms: 'ghost', where: 'true' }, /--where does not apply/],
])('refuses, and changes no file %#', async (env, options, message) => {
  const { project, envPath, run } = await emptyFolder();
  writeFileSync(envPath, env);
  await expect(run(options)).rejects.toThrow(message);
  expect([readdirSync(project.folder), readFileSync(envPath)]).toEqual([['.env'], Buffer.from(env)]);
});

test('warns of an .env that another program uses, and that anyone can read', async () => {
  const { envPath, run } = await emptyFolder();
  writeFileSync(envPath, 'HOST=0.0.0.0\nPORT=1337\n');
  chmodSync(envPath, 0o644);
  expect((await run()).report).toMatch(/takes its HOST and PORT from.*chmod 600/s);
});

test('prints the secret that a start would use, and next steps that can be pasted', async () => {
  const { url, project, envPath } = await emptyFolder();
  writeFileSync(envPath, `\ufeffREEMBED_WEBHOOK_SECRET=from-above\r\nDATABASE_URL=${url}\r\n`);
  mkdirSync(join(project.folder, 'my search'));
  const env = { npm_command: 'exec' };
  const { stdout } = await runCli(project, ['init', '--config', 'my search/config.ts'], { env });
  expect(stdout).toContain('Bearer from-above');
  expect(stdout).toContain("npx reembed --config 'my search/config.ts' backfill articles");
});

test('names from the database stay text', async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a name that must not be run
  const names = ["it's", 'a "b" \\', '`${1}` \'"', 'line\nbreak */', '__proto__'];
  const quoted = names.map((name) => `"${name.replaceAll('"', '""')}"`);
  const { run, load } = await emptyFolder(`create schema hdb_catalog;
    create table ${quoted[2]} (id int primary key, "Status" text, ${quoted.map((name) => `${name} text default 'some real words'`)});
    insert into ${quoted[2]} (id, "Status") values (1, 'published')`);
  await run();
  const { collections, hooks } = await load();
  const [{ source }] = collections.values();
  expect(source).toMatchObject({ table: `public.${names[2]}`, where: `"Status" = 'published'` });
  expect(source.text.map(({ column }) => column)).toEqual(names);
  expect(Object.keys(hooks.get('cms').routes)).toEqual([`public.${names[2]}`]);
});

test("a user's answers replace the proposals", async () => {
  const { run, load } =
    await emptyFolder(`create table posts (id int primary key, title text, body text, status int, team_id int);
    insert into posts (id, status) values (1, 0), (2, 7)`);
  const answers = { 'Which values of posts.status are public?': ['7'] };
  await run(
    {},
    {
      ...takeProposals,
      some: async (message, _choices, proposal) => answers[message] ?? proposal.slice(0, 1),
      one: async (message, _choices, proposal) => (message.includes('team_id') ? undefined : proposal),
    },
  );
  const { source } = (await load()).collections.get('posts');
  expect([source.where, source.text.length, source.tenant]).toEqual([`status = '7'`, 1, undefined]);
});

test.each([
  ['strapi', 'api::article.article', 'articles'],
  ['payload', 'harbour-notices', 'notices'],
  ['directus', 'articles_translations', 'articles'],
])('recognises %s in its real tables, and routes %s', async (name, type, collection) => {
  const { run, load } = await emptyFolder((await loadRecording({ name })).setup);
  const { report } = await run();
  const { collections, hooks } = await load();
  expect(report).not.toContain('left out');
  expect(hooks.get('cms').sender).toBe(name);
  expect(new Set(collections.values().map(({ source }) => source.preset.cms))).toEqual(new Set([name]));
  expect(hooks.get('cms').routes[type]).toMatchObject([{ collection }]);
});

test('writes no config that could not start, and says what Payload must do first', async () => {
  const { setup } = await loadRecording({ name: 'payload' });
  const { run, configPath, envPath } = await emptyFolder(`${setup}; delete from payload_kv`);
  const { wroteConfig, report } = await run();
  expect([wroteConfig, existsSync(configPath)]).toEqual([false, false]);
  expect(report).toContain('reembedPlugin');
  expect(report).toContain(parse(readFileSync(envPath)).REEMBED_WEBHOOK_SECRET);
});
