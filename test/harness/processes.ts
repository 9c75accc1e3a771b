import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';

export const ROOT = join(import.meta.dirname, '../..');
const SOURCE_CLI = join(ROOT, 'apps/cli/src/main.ts');

/** Ends a service whose parent was killed outright, which closes its stdin. */
const DIE_WITH_PARENT = `--import=data:text/javascript,process.stdin.on('end',()=>process.kill(process.pid,'SIGKILL')).resume().unref()`;

type Variables = Record<string, string | undefined>;

/**
 * A user's folder with a reembed.config.ts, from its source text or a plain object. `cli` is the script to run, such
 * as `bundleCli` gives. `close`, or `await using`, kills the project's processes and removes the folder; the exit of
 * this process does too.
 */
export function makeProject({ config, env = {} as Variables, cli = SOURCE_CLI }) {
  const folder = mkdtempSync(join(tmpdir(), 'reembed-project-'));
  const source = typeof config === 'string' ? config : `export default ${JSON.stringify(config, null, 2)};\n`;
  writeFileSync(join(folder, 'reembed.config.ts'), source);
  const running = new Set<ReturnType<typeof execa>>();
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.setMaxListeners(0).once('exit', remove);

  async function close() {
    for (const child of running) child.kill('SIGKILL');
    await Promise.all(running);
    process.off('exit', remove);
    remove();
  }
  return { folder, env, cli, running, close, [Symbol.asyncDispose]: close };
}

export type Project = ReturnType<typeof makeProject>;

/** The developer's own DATABASE_URL and keys are never passed on. */
function spawnCli(project: Project, args: string[], { env = {}, nodeOptions = [], ...options }) {
  const { PATH, HOME, TMPDIR } = process.env;
  const child = execa(process.execPath, [...nodeOptions, project.cli, ...args], {
    cwd: project.folder,
    env: { PATH, HOME, TMPDIR, PORT: '0', NO_COLOR: '1', ...project.env, ...env },
    extendEnv: false,
    reject: false,
    killSignal: 'SIGKILL',
    ...options,
  });
  project.running.add(child);
  void child.then(() => project.running.delete(child));
  return child;
}

/** Runs a command to its end. `options` takes `env`, `nodeOptions` and execa's own, such as `input`. */
export async function runCli(project: Project, args: string[], options = {}) {
  const { stdout, stderr, exitCode } = await spawnCli(project, args, { input: '', ...options });
  return { stdout, stderr, exitCode };
}

/**
 * Starts `start`, `api` or `worker` on a free port, and waits for its `ready` line. `logs` holds its lines, parsed;
 * one that is not JSON is `{ msg }`. `exited` gives `{ exitCode, signal }`.
 */
export async function startCli(project: Project, args: string[], { env = {}, nodeOptions = [] } = {}) {
  const child = spawnCli(project, args, { env, nodeOptions: [DIE_WITH_PARENT, ...nodeOptions], buffer: false });
  const logs = [];
  const ready = Promise.withResolvers<string>();
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      const entry = /^\{.*\}$/.test(line) ? JSON.parse(line) : { msg: line };
      logs.push(entry);
      if (process.env.LOG_LEVEL) console.error(line);
      if (entry.msg === 'ready') ready.resolve(entry.url);
    });
  }
  const exited = child.then(({ exitCode, signal }) => {
    const said = logs.map(({ msg }) => msg).join('\n');
    ready.reject(new Error(`reembed ${args.join(' ')} ended with ${exitCode ?? signal} before it was ready:\n${said}`));
    return { exitCode, signal };
  });

  return {
    url: await ready.promise,
    pid: child.pid,
    logs,
    exited,
    kill: (signal: NodeJS.Signals = 'SIGTERM') => child.kill(signal),
  };
}

export type CliProcess = Awaited<ReturnType<typeof startCli>>;

/** Bundles the command into `.cache/NAME`, and returns its script. It starts faster, and later edits leave it alone. */
export async function bundleCli(name: string): Promise<string> {
  const { build } = await import('tsdown');
  const outDir = join(ROOT, '.cache', name);
  mkdirSync(outDir, { recursive: true });
  await build({
    config: false,
    cwd: ROOT,
    entry: { cli: SOURCE_CLI },
    outDir,
    platform: 'node',
    fixedExtension: false,
    deps: { onlyBundle: [] },
    dts: false,
    logLevel: 'error',
  });
  return join(outDir, 'cli.js');
}

/** A process's resident memory in MB, now or at its peak. Linux only. */
export function memoryOf(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}
