import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { ROOT } from '../harness/processes.ts';

// As in a user's shell, with nothing left over from the package manager that runs this test.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|execpath|command)|pnpm_|NODE_PATH)/i.test(name),
  ),
);

const TYPED_USE = `
import { defineConfig, notify, search } from 'reembed';
import { createClient } from 'reembed/client';
import { reembedPlugin } from 'reembed/payload';

export default defineConfig({ collections: { docs: { source: { table: 'docs', text: ['body'] } } } });
// @ts-expect-error an unknown key
defineConfig({ collections: { docs: { sorce: {} } } });
export const score = async (): Promise<number | undefined> => (await search('docs', 'q', { limit: 1 }))[0]?.score;
console.log([notify, createClient, reembedPlugin].map((exported) => typeof exported).join());
`;

const packages = {
  async tarball(folder) {
    const { stdout } = await execa('npm', ['pack', '--silent', '--pack-destination', folder], {
      cwd: ROOT,
      env,
      extendEnv: false,
    });
    return join(folder, stdout.split('\n').at(-1));
  },
  'git URL': async () => `git+file://${ROOT}`,
};

test.each(Object.keys(packages))('the %s installs with npm outside the checkout, and runs the demo', async (kind) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'reembed-user-'));
  const run = execa({ cwd: folder.path, env, extendEnv: false });
  await run`npm init --yes`;
  await run`npm install --no-audit --no-fund ${await packages[kind](folder.path)}`;

  await writeFile(join(folder.path, 'use.mts'), TYPED_USE);
  expect((await run`node use.mts`).stdout).toBe('function,function,function');
  await run`${join(ROOT, 'node_modules/.bin/tsc')} --noEmit --strict --skipLibCheck --module nodenext use.mts`;

  const port = await getPort();
  const demo = run({ env: { ...env, PORT: String(port) }, reject: false })`node_modules/.bin/reembed demo`;
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  try {
    await expect
      .poll(async () => (await (await get('/api/search?collection=articles&q=puncture')).json()).results[0].id)
      .toBe('punctures');
    await expect.poll(async () => (await (await get('/api/stats')).json()).savedCalls).toBeGreaterThan(10);
    const script = /<script[^>]* src="\.?([^"]+)"/.exec(await (await get('/')).text())[1];
    expect((await get(script)).status).toBe(200);
  } finally {
    demo.kill();
  }
  expect(await demo).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('lexical-stand-in') });
});
