import type { Command } from 'commander';
import { withRuntime } from '../context.ts';
import type { Flags } from '../operate.ts';
import { spendingCommand } from '../spending-command.ts';

export const rollbackCommand = spendingCommand('rollback')
  .description('return to the index before the last reindex, or give up a reindex that is under way')
  .addHelpText(
    'after',
    `
The earlier index first takes the edits that it missed, and only those are paid for.

Example:
  reembed rollback articles`,
  )
  .action((name: string, flags: Flags, command: Command) =>
    withRuntime(command, async (runtime) => {
      const [{ rollback }, { conclude, operate }] = await Promise.all([
        import('@reembed/lifecycle'),
        import('../operate.ts'),
      ]);
      const outcome = await operate(flags, (buyer) => rollback(runtime, name, buyer));
      if (outcome === 'abandoned') console.log(`The reindex of ${name} is given up, and the live index stays.`);
      else conclude(outcome);
    }),
  );
