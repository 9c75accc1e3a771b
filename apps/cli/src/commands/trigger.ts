import { Command, Option } from 'commander';
import { loadRuntime } from '../context.ts';
import { printable } from '../output.ts';

export const triggerCommand = new Command('trigger')
  .description("print or install a Postgres trigger that reports a table's changes, in place of a webhook")
  .argument('<collection>', 'a collection whose source is a table in the same database')
  .option('--apply', 'install it, or bring it up to date')
  .addOption(new Option('--remove', 'remove it').conflicts('apply'))
  .addHelpText('after', '\nExamples:\n  reembed trigger articles > trigger.sql\n  reembed trigger articles --apply')
  .action(async (collection: string, { apply, remove }: { apply?: boolean; remove?: boolean }, command: Command) => {
    const [{ findTarget, installTrigger, removeTrigger, triggerScript }, { assertReachable, prepare }] =
      await Promise.all([import('@reembed/setup/trigger'), import('@reembed/runtime')]);
    const runtime = await loadRuntime(command);
    try {
      await assertReachable(runtime.db, 'DATABASE_URL');
      if (remove) {
        const removed = await removeTrigger(runtime.db, collection);
        return console.log(removed ? `Removed the trigger of ${collection}.` : `${collection} has no trigger.`);
      }
      const target = await findTarget(runtime, collection);
      if (!apply) return console.log(triggerScript(target));

      await prepare(runtime);
      const changed = await installTrigger(runtime.db, target);
      const watches = printable(`${target.members[0]?.name}: ${target.columns.join(', ')}`);
      console.log(`${changed ? 'Installed the trigger' : 'The trigger is up to date'}. It watches ${watches}.`);
      if (changed) console.log(`To index the rows that are already there, run \`reembed backfill ${collection}\`.`);
    } finally {
      await runtime.close();
    }
  });
