import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { scopesOf } from '../scope.ts';

export const flushCommand = new Command('flush')
  .description('make waiting documents due now')
  .argument('[collection]', 'default: all')
  .argument('[ids...]', 'default: all that are waiting')
  .addHelpText('after', '\nWorkers then index them.\n\nExample:\n  reembed flush articles 42')
  .action((name: string | undefined, given: string[], _options, command: Command) =>
    withRuntime(
      command,
      async (runtime) => {
        const { flush, foldAll, policiesOf } = await import('@reembed/ledger');
        const scopes = await scopesOf(runtime, name, given);
        await foldAll(runtime.db, policiesOf(runtime.config));
        for (const { collection, ids } of scopes)
          console.log(`${collection}: ${await flush(runtime.db, collection, ids)} now due`);
      },
      { prepare: false },
    ),
  );
