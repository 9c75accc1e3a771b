import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { scopesOf } from '../scope.ts';

export const retryCommand = new Command('retry')
  .description('send parked documents to the model again, and end any pause of the provider')
  .argument('[collection]', 'default: all')
  .argument('[ids...]', 'default: all that are parked')
  .addHelpText(
    'after',
    '\n`reembed status` lists parked documents with their reasons.\n\nExample:\n  reembed retry articles 42',
  )
  .action((name: string | undefined, given: string[], _options, command: Command) =>
    withRuntime(
      command,
      async (runtime) => {
        const { retryParked } = await import('@reembed/ledger');
        const scopes = await scopesOf(runtime, name, given);
        await runtime.embedder.resume();
        for (const { collection, ids } of scopes)
          console.log(`${collection}: ${await retryParked(runtime.db, collection, ids)} to be tried again`);
      },
      { prepare: false },
    ),
  );
