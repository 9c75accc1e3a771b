import type { Command } from 'commander';
import { withRuntime } from '../context.ts';
import type { Flags } from '../operate.ts';
import { spendingCommand } from '../spending-command.ts';

export const reindexCommand = spendingCommand('reindex')
  .description("move a collection to the config's model and chunking, with no downtime")
  .option('--anew', 'embed everything again, even with the same settings')
  .addHelpText(
    'after',
    `
The new index is built beside the live one, checked, and swapped in. Workers finish this
even if the command is stopped. --force also swaps an index that could not take some documents.

Example:
  reembed reindex articles --dry-run`,
  )
  .action((name: string, flags: Flags & { anew?: boolean }, command: Command) =>
    withRuntime(command, async (runtime) => {
      const [{ reindex, indexesToDrop }, { conclude, operate }] = await Promise.all([
        import('@reembed/lifecycle'),
        import('../operate.ts'),
      ]);
      const report = await operate(flags, (buyer) => reindex(runtime, name, { ...buyer, anew: flags.anew }));
      conclude(report);
      if (report && (await indexesToDrop(runtime.db, name, 'old')).length) {
        console.log(
          `The old index is kept: \`reembed rollback ${name}\` returns to it, \`reembed drop ${name} --old\` frees it.`,
        );
      }
    }),
  );
