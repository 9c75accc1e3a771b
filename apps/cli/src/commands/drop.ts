import { Command, Option } from 'commander';
import { withRuntime } from '../context.ts';

export const dropCommand = new Command('drop')
  .description('drop the indexes that a reindex left behind, or a whole collection')
  .argument('<collection>', 'it need not be in the config any more')
  .addOption(new Option('--old', 'its retired indexes, after which there is no rollback').conflicts('all'))
  .option('--all', 'its view, vectors, mirror, waiting edits and history')
  .option('-y, --yes', 'go ahead without asking')
  .addHelpText('after', '\nThe source is never touched.\n\nExample:\n  reembed drop articles --old')
  .action((name: string, flags: { old?: boolean; all?: boolean; yes?: boolean }, command: Command) => {
    if (!flags.old && !flags.all) command.error('error: say what to drop, with --old or --all');
    const what = flags.all ? 'all' : 'old';
    return withRuntime(
      command,
      async (runtime) => {
        const [{ drop, indexesToDrop }, { ask }, { findInstalled }] = await Promise.all([
          import('@reembed/lifecycle'),
          import('../operate.ts'),
          import('@reembed/setup/trigger'),
        ]);
        const indexes = await indexesToDrop(runtime.db, name, what);
        if (indexes.length === 0) return console.log(`${name} has no retired index.`);
        for (const { state, embedding } of indexes) {
          console.log(
            `To drop: the ${state} index${embedding ? ` of ${embedding.model}, ${embedding.dimensions} dimensions` : ''}.`,
          );
        }
        await ask(flags.all ? `Drop all that Reembed holds of ${name}?` : 'Drop for good?', flags);
        await drop(runtime.db, name, what);
        console.log('Dropped.');
        if (flags.all && (await findInstalled(runtime.db, name))) {
          console.log(`Its trigger still records each write. Run \`reembed trigger ${name} --remove\`.`);
        }
        if (flags.all && runtime.collections.has(name)) {
          console.log(
            `${name} is still in the config. Remove it and restart, or run \`reembed migrate\` to begin it empty.`,
          );
        }
      },
      { prepare: false },
    );
  });
