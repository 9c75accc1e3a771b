import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { closing } from '../harness/deployment.ts';
import { articlesConfig, DIMENSIONS } from '../harness/fixtures.ts';
import { makeProject, runCli } from '../harness/processes.ts';
import { API_KEY, startProvider } from '../harness/provider.ts';

test('the demo indexes a folder, follows its saves, and ignores DATABASE_URL', async () => {
  const port = await getPort();
  await using project = makeProject({
    config: '',
    env: { PORT: String(port), DATABASE_URL: 'not a URL', HOST: 'not a host' },
  });
  const notes = join(project.folder, 'notes');
  mkdirSync(join(notes, 'deep'), { recursive: true });
  writeFileSync(join(notes, 'a.md'), '\ufeff# Otters\r\n\r\nThey hold hands.\r\n');
  writeFileSync(join(notes, 'deep/B.MD'), Buffer.from('\ufeff# Volcanoes', 'utf16le'));
  writeFileSync(join(notes, 'c.txt'), 'not Markdown');
  writeFileSync(join(notes, 'old.md'), Buffer.from('Un café', 'latin1'));
  writeFileSync(join(notes, 'gone.md'), Buffer.from('\ufeffBig é', 'utf16le').swap16());
  symlinkSync('loop.md', join(notes, 'loop.md'));
  void runCli(project, ['demo', 'notes']);

  const texts = async () => {
    const { results } = await (await fetch(`http://127.0.0.1:${port}/api/search?collection=articles&q=otters`)).json();
    return Object.fromEntries(results.map(({ id, chunks }) => [id, chunks[0].content]));
  };
  await expect.poll(texts, { timeout: 60_000 }).toEqual({
    'a.md': '# Otters\n\nThey hold hands.',
    'deep/B.MD': '# Volcanoes',
    'old.md': 'Un café',
    'gone.md': 'Big é',
  });
  for (let save = 1; save <= 20; save++) writeFileSync(join(notes, 'a.md'), `Save ${save}`);
  writeFileSync(join(notes, 'deep/B.tmp'), 'Saved atomically');
  renameSync(join(notes, 'deep/B.tmp'), join(notes, 'deep/B.MD'));
  renameSync(join(notes, 'old.md'), join(notes, 'new.md'));
  rmSync(join(notes, 'gone.md'));
  await expect
    .poll(texts, { timeout: 30_000 })
    .toEqual({ 'a.md': 'Save 20', 'deep/B.MD': 'Saved atomically', 'new.md': 'Un café' });
});

test('--live embeds and searches with the model in the config', async () => {
  const [port, provider] = await Promise.all([getPort(), closing(startProvider({ dimensions: DIMENSIONS }))]);
  const config = articlesConfig();
  config.collections.articles.embedding = { model: 'our-own-model', dimensions: DIMENSIONS };
  await using project = makeProject({
    config,
    env: { PORT: String(port), OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: provider.url },
  });
  writeFileSync(join(project.folder, 'a.md'), 'Otters hold hands.');
  void runCli(project, ['demo', '.', '--live']);

  const search = async () => (await fetch(`http://127.0.0.1:${port}/api/search?collection=articles&q=otters`)).json();
  await expect.poll(search, { timeout: 60_000 }).toMatchObject({ results: [{ id: 'a.md' }] });
  expect(new Set(provider.calls.map(({ model, inputs }) => `${model}: ${inputs}`))).toEqual(
    new Set(['our-own-model: Otters hold hands.', 'our-own-model: otters']),
  );
});
