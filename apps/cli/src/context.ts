import type { Logger } from '@reembed/core';
import type { Runtime } from '@reembed/runtime';
import type { Command } from 'commander';

export function configPathOf(command: Command): string | undefined {
  return command.optsWithGlobals<{ config?: string }>().config;
}

/** Readable lines on stderr, for commands whose output is for people. */
export async function terminalLogger(level = 'warn'): Promise<Logger> {
  const [{ createLogger }, { default: pretty }] = await Promise.all([import('@reembed/core'), import('pino-pretty')]);
  return createLogger(level, pretty({ destination: 2, sync: true, ignore: 'pid,hostname', singleLine: true }));
}

/** Loads the environment and the config. Nothing is checked against the database. */
export async function loadRuntime(
  command: Command,
  logger: (level: string) => Logger | Promise<Logger> = () => terminalLogger(),
): Promise<Runtime> {
  const { loadConfig, loadEnvironment, openRuntime } = await import('@reembed/runtime');
  const environment = loadEnvironment(configPathOf(command));
  const config = await loadConfig(configPathOf(command));
  return openRuntime({ config, environment, log: await logger(environment.LOG_LEVEL) });
}

/**
 * Runs a command's work and closes its connections. A command that adds to the database sets it up first, as a start
 * does; one that only looks, or a dry run, can pass `{ prepare: false }`.
 */
export async function withRuntime<T>(
  command: Command,
  work: (runtime: Runtime) => Promise<T>,
  options = { prepare: true },
): Promise<T> {
  const [{ assertReachable, prepare }, { assertMigrated }] = await Promise.all([
    import('@reembed/runtime'),
    import('@reembed/db'),
  ]);
  const runtime = await loadRuntime(command);
  try {
    if (options.prepare) await prepare(runtime);
    else {
      await assertReachable(runtime.db, 'DATABASE_URL');
      await assertMigrated(runtime.db);
    }
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
