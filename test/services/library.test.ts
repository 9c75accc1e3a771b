import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@reembed/sdk';
import { execaNode } from 'execa';
import { expect, test } from 'vitest';
import { createClient } from '../../packages/sdk/src/client.ts';
import { makeProject, ROOT, runCli } from '../harness/processes.ts';
import { faults } from '../harness/provider.ts';
import { ADMIN_TOKEN, articlesConfig, SECRET, startSystem } from '../harness/system.ts';

test('the library notifies and searches with no HTTP', async () => {
  const system = await startSystem();
  const reembed = await connect({ config: articlesConfig(), env: system.variables });
  await system.write(1, { body: 'otters', slug: 'o' });
  await reembed.notify('articles', [1n, '01']);
  await system.idle();
  expect(await reembed.search('articles', 'otters', { filter: { slug: 'o' } })).toMatchObject([{ id: '1' }]);
  await expect(reembed.notify('articles', 'x')).rejects.toThrow(/not an integer/);
  await expect(reembed.search('nope', 'x')).rejects.toThrow(/no collection is named "nope"/);
  await reembed.close();
  expect(await system.stats()).toMatchObject({ events: 2, modelCalls: 1 });
});

test('a script that searches finds its config and .env, and exits by itself', async () => {
  const system = await startSystem();
  await system.save(1, { body: 'otters' });
  await system.idle();
  await using project = makeProject({ config: articlesConfig() });
  const lines = Object.entries(system.variables).map(([name, value]) => `${name}=${value}`);
  writeFileSync(join(project.folder, '.env'), `\ufeff${lines.join('\r\n\r\n')}`);
  writeFileSync(join(project.folder, 'package.json'), '{"type":"commonjs"}');
  const script = `import { search } from '${join(ROOT, 'packages/sdk/src/index.ts')}'; console.log((await search('articles', 'otters'))[0].id)`;
  writeFileSync(join(project.folder, 'script.mjs'), script);
  expect((await execaNode('script.mjs', { cwd: project.folder, extendEnv: false })).stdout).toBe('1');
});

test('the client notifies, searches and reports refusals', async () => {
  const system = await startSystem();
  const client = createClient({ url: `${system.url}/`, token: ADMIN_TOKEN, hook: { name: 'cms', secret: SECRET } });
  await system.write(1, { body: 'otters' });
  await client.notify('articles', 1n);
  await system.idle();
  expect(await client.search('articles', 'otters', { limit: 1 })).toMatchObject([{ id: '1' }]);
  expect(await client.stats()).toMatchObject({ events: 1 });
  await expect(createClient({ url: system.url }).search('articles', 'x')).rejects.toMatchObject({ status: 401 });
});

test('flush, status, retry, search and erase work from the command line', async () => {
  const config = articlesConfig({ debounce: { quiet: '1h', maxWait: '1h' } });
  const system = await startSystem({ config });
  await using project = makeProject({ config, env: system.variables });
  const run = async (...args) => (await runCli(project, args)).stdout;
  system.provider.behave(({ inputs }) => (inputs.includes('poison') ? faults.inputTooLong : undefined));
  await system.save(1, { body: 'otters \u001b[2J' });
  await system.save(2, { body: 'poison' });

  expect(await run('flush')).toBe('articles: 2 now due');
  await system.idle();
  expect(await run('status')).toMatch(/articles +│ 2 +│ .*too long/);
  system.provider.behave();
  expect(await run('retry', 'articles', '02')).toBe('articles: 1 to be tried again');
  await system.idle();
  expect(await run('search', 'articles', 'otters', '--limit', '1')).toMatch(/^\d\.\d+ 1 .*\n +otters \[2J$/);
  expect(await run('erase', 'articles', '1')).toMatch(/Erased 1 .* source still holds 1/);
  expect(await runCli(project, ['flush', 'nope'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^error: no collection is named "nope"/),
  });
});
