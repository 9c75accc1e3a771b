import { Command } from 'commander';
import { withRuntime } from '../context.ts';

export const eraseCommand = new Command('erase')
  .description('remove documents, or a tenant, from every table at once')
  .argument('<collection>')
  .argument('[ids...]')
  .option('--tenant <tenant>', 'every document of this tenant')
  .addHelpText(
    'after',
    '\nDelete them from the source first, or they come back with the next edit or sweep.\n\nExamples:\n  reembed erase articles 42\n  reembed erase articles --tenant acme',
  )
  .action((collection: string, ids: string[], { tenant }: { tenant?: string }, command: Command) =>
    withRuntime(
      command,
      async (runtime) => {
        const { erase } = await import('@reembed/lifecycle');
        console.log((await erase(runtime, { collection, ids, tenant })).message);
      },
      { prepare: false },
    ),
  );
