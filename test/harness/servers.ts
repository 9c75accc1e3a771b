import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import getPort from 'get-port';

const PATH = (process.env.PATH ?? '').split(delimiter);

export function findProgram(name: string): string | undefined {
  return [...PATH, '/usr/sbin'].map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** The folder of a Postgres server that has pgvector. */
export function findPostgres(): string | undefined {
  return [...globSync('/usr/lib/postgresql/*/bin'), ...PATH].find((folder) => {
    if (!['initdb', 'pg_config'].every((name) => existsSync(join(folder, name)))) return false;
    const share = execFileSync(join(folder, 'pg_config'), ['--sharedir'], { encoding: 'utf8' }).trim();
    return existsSync(join(share, 'extension/vector.control'));
  });
}

export const servicesInstalled = () => Boolean(findPostgres() && findProgram('redis-server'));

/** A private folder, and the user to run a server in it as: Postgres and PgBouncer refuse root. */
export function serverFolder(name: string) {
  const folder = mkdtempSync(join(tmpdir(), `reembed-${name}-`));
  if (process.getuid?.() !== 0) return { folder, user: {} };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' })));
  chownSync(folder, uid, gid);
  return { folder, user: { uid, gid } };
}

/** Starts a server, and waits for the line that says it is ready. `stop` keeps its data for another `start`. */
export async function startServer({ program, args, ready, folder, user = {}, stopSignal = 'SIGTERM' }) {
  let child: ChildProcess;
  const server = {
    async start() {
      child = spawn(program, args, { ...user, cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
      const { promise, resolve, reject } = Promise.withResolvers();
      let output = '';
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (data) => {
          output = output.slice(-4000) + data;
          if (ready.test(output)) resolve();
        });
      }
      child.once('close', () => reject(new Error(`${program} stopped:\n${output}`)));
      await promise;
    },
    async stop(signal = stopSignal) {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, 'exit');
    },
    async close() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/** `stop` is an immediate shutdown, which Postgres recovers from as from a crash. */
export async function startPostgres(settings: Record<string, string | number> = {}) {
  const bin = findPostgres();
  const { folder, user } = serverFolder('postgres');
  const port = await getPort();
  const initdb = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(bin, 'initdb'), initdb, { ...user, cwd: folder, stdio: 'pipe' });
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 300, ...settings };
  const server = await startServer({
    program: join(bin, 'postgres'),
    args: ['-D', 'data', ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    ready: /ready to accept connections/,
    stopSignal: 'SIGQUIT',
    folder,
    user,
  });
  return { ...server, port, url: `postgres://postgres@127.0.0.1:${port}/postgres` };
}

export async function startRedis(settings: Record<string, string | number> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'reembed-redis-'));
  const port = await getPort();
  const all = { port, bind: '127.0.0.1', save: '', ...settings };
  const server = await startServer({
    program: findProgram('redis-server'),
    args: Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ready: /Ready to accept connections/,
    stopSignal: 'SIGKILL',
    folder,
  });
  return { ...server, port, url: `redis://127.0.0.1:${port}` };
}
