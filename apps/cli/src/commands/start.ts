import { Command } from 'commander';
import { loadRuntime } from '../context.ts';
import { keepHeapSmall } from '../heap.ts';

const SETTINGS = `
Environment, also read from .env:
  DATABASE_URL          Postgres 15+ with pgvector 0.8+
  OPENAI_API_KEY        and OPENAI_BASE_URL, for a compatible server
  REDIS_URL             optional; without it the queue runs on Postgres
  REEMBED_ADMIN_TOKEN   opens the dashboard, /api and /metrics
  HOST, PORT            127.0.0.1 and 4680`;

function serviceCommand(name: string, description: string, roles: { api: boolean; worker: boolean }): Command {
  return new Command(name)
    .description(description)
    .addHelpText('after', SETTINGS)
    .action(async (_options, command: Command) => {
      keepHeapSmall();
      const [{ createLogger }, { startService }, { stopOnSignal }] = await Promise.all([
        import('@reembed/core'),
        import('../service.ts'),
        import('../shutdown.ts'),
      ]);
      const runtime = await loadRuntime(command, createLogger);
      const service = await startService(runtime, roles);
      stopOnSignal(runtime, () => service.stop().finally(runtime.close));
      runtime.log.info({ url: service.url, ...roles, collections: [...runtime.collections.keys()] }, 'ready');
    });
}

export const startCommand = serviceCommand('start', 'run the api and a worker in one process', {
  api: true,
  worker: true,
});
export const apiCommand = serviceCommand('api', 'take webhooks, and serve search and the dashboard', {
  api: true,
  worker: false,
});
export const workerCommand = serviceCommand('worker', 'index documents as they fall due; run as many as you need', {
  api: false,
  worker: true,
});
