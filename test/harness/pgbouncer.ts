import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { findProgram, serverFolder, startServer } from './servers.ts';

export const PGBOUNCER = findProgram('pgbouncer');

/** PgBouncer in transaction mode in front of this database. `settings` are laid over its [pgbouncer] section. */
export async function startPgBouncer(databaseUrl: string, settings: Record<string, string | number> = {}) {
  const { folder, user } = serverFolder('pgbouncer');
  const upstream = new URL(databaseUrl);
  const port = await getPort();
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'any',
    pool_mode: 'transaction',
    default_pool_size: 2,
    ...settings,
  };
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${upstream.port} user=${upstream.username}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const server = await startServer({ program: PGBOUNCER, args: ['pgbouncer.ini'], ready: /process up/, folder, user });
  return { ...server, port, url: Object.assign(upstream, { port }).href };
}
