import type { Command } from 'commander';
import { withRuntime } from '../context.ts';
import type { Flags } from '../operate.ts';
import { spendingCommand } from '../spending-command.ts';

export const backfillCommand = spendingCommand('backfill')
  .description('index the documents that already exist, after showing the cost')
  .addHelpText(
    'after',
    `
Workers do the indexing, below live edits, and carry on if this command is stopped.
It exits 0 only if the index then matches the source. Running it again costs nothing.

Example:
  reembed backfill articles --dry-run`,
  )
  .action((name: string, flags: Flags, command: Command) =>
    withRuntime(command, async (runtime) => {
      const [{ backfill }, { conclude, operate }] = await Promise.all([
        import('@reembed/lifecycle'),
        import('../operate.ts'),
      ]);
      conclude(await operate(flags, (buyer) => backfill(runtime, name, buyer)));
    }),
  );
