import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { ADMIN, type Editor, HOOK_SECRET, type Story } from './story.ts';

/** Outside the checkout, so that a CMS finds none of our packages. */
const CACHE = process.env.REEMBED_CMS_CACHE ?? join(homedir(), '.cache', 'reembed-real-cms');

/** Copies a project to the cache, and installs its CMS if its package.json has changed. */
async function install(name: string): Promise<string> {
  const folder = join(CACHE, name);
  await rm(join(folder, 'src'), { recursive: true, force: true });
  await cp(join(import.meta.dirname, 'projects', name), folder, { recursive: true });
  const wanted = await readFile(join(folder, 'package.json'), 'utf8');
  const receipt = join(folder, 'node_modules', '.installed');
  if ((await readFile(receipt, 'utf8').catch(() => '')) !== wanted) {
    await execa('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
    await writeFile(receipt, wanted);
  }
  return folder;
}

/** Runs the story's CMS on a database until the test ends, set up to call `hookUrl`. */
export async function startCms(story: Story, databaseUrl: string, hookUrl: string) {
  const cwd = await install(story.cms);
  const port = await getPort({ host: '127.0.0.1' });
  const origin = `http://127.0.0.1:${port}`;
  // Not our own environment, whose NODE_ENV and DATABASE_URL would steer the CMS.
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    NODE_ENV: 'development',
    PORT: String(port),
    CMS_DATABASE_URL: databaseUrl,
    CMS_SECRET: ADMIN.password,
    HOOK_URL: hookUrl,
    HOOK_SECRET,
    ...story.env(databaseUrl),
  };
  const options = { cwd, env, extendEnv: false, all: true, stdin: 'ignore' } as const;
  for (const command of story.commands.slice(0, -1)) await execa(process.execPath, command, options);

  const server = execa(process.execPath, story.commands.at(-1), { ...options, reject: false });
  const stop = async () => {
    server.kill('SIGKILL');
    return (await server).all;
  };
  onTestFinished(async () => void (await stop()));
  onTestFailed(async () => console.log((await stop()).slice(-4000)));
  const exited = server.then(({ all }) => Promise.reject(new Error(`${story.cms} stopped:\n${all.slice(-4000)}`)));
  const isUp = async () => (await fetch(origin + story.health)).ok;
  await Promise.race([exited, expect.poll(isUp, { timeout: 300_000, interval: 250 }).toBe(true)]);

  const editor: Editor = {
    headers: { 'content-type': 'application/json' },
    ids: {},
    async call(method, path, body) {
      const response = await fetch(origin + path, { method, headers: editor.headers, body: JSON.stringify(body) });
      const answer = await response.text();
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status} ${answer}`);
      return answer ? JSON.parse(answer) : {};
    },
  };
  await story.setUp(editor, hookUrl);
  return { editor, stop };
}
