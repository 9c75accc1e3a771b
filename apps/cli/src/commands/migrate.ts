import { Command } from 'commander';
import { loadRuntime } from '../context.ts';

export const migrateCommand = new Command('migrate')
  .description("set up or upgrade Reembed's tables, and exit")
  .addHelpText('after', '\nEvery start does this too. Run it alone to upgrade ahead of a deploy, or to check a config.')
  .action(async (_options, command: Command) => {
    const [{ prepare }, { openTransport }] = await Promise.all([
      import('@reembed/runtime'),
      import('@reembed/runtime/transport'),
    ]);
    const runtime = await loadRuntime(command);
    const { migrations } = await prepare(runtime);
    if (!runtime.environment.REDIS_URL) await (await openTransport(runtime)).close();
    await runtime.close();
    console.log(`The database is up to date (${migrations} migrations applied).`);
  });
