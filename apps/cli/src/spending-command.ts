import { Command, Option } from 'commander';

/** A command that shows its cost and asks before it spends. */
export function spendingCommand(name: string): Command {
  return new Command(name)
    .argument('<collection>')
    .addOption(new Option('--dry-run', 'show the cost and stop; calls no model').conflicts('yes'))
    .option('-y, --yes', 'go ahead without asking')
    .option('--force', 'go ahead even if a large share of the index would be removed');
}
