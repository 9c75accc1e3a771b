import type { ParkedDocument } from '@reembed/ledger';
import type { Status } from '@reembed/runtime';
import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { printable, printJson, printTable } from '../output.ts';

const PARKED_SHOWN = 20;

export const statusCommand = new Command('status')
  .description('show what is waiting, what is parked and why, and what was saved')
  .option('--json', 'print JSON')
  .action(({ json }: { json?: boolean }, command: Command) =>
    withRuntime(
      command,
      async (runtime) => {
        const [{ readStatus }, { listParked }] = await Promise.all([
          import('@reembed/runtime'),
          import('@reembed/ledger'),
        ]);
        const [status, parked] = await Promise.all([readStatus(runtime), listParked(runtime.db, PARKED_SHOWN)]);
        if (json) printJson({ ...status, parked });
        else printStatus(status, parked);
      },
      { prepare: false },
    ),
  );

function printStatus({ stats, collections, workers, pauses }: Status, parked: ParkedDocument[]): void {
  const count = (value: number) => value.toLocaleString('en');
  console.log(
    `${count(stats.events)} events, ${count(stats.duplicates)} duplicates, ${count(stats.modelCalls)} model calls, ${count(stats.tokens)} tokens, ${count(stats.savedCalls)} calls saved`,
  );
  printTable(
    ['collection', 'model', 'new events', 'waiting', 'bulk', 'with a worker', 'retrying', 'settling', 'parked'],
    collections.map((row) => [
      row.collection,
      row.model ?? '',
      row.inbox,
      row.waiting,
      row.bulk,
      row.active,
      row.retrying,
      row.settling,
      row.parked,
    ]),
  );

  console.log(
    workers.length
      ? `Workers: ${workers.map(({ name }) => name).join(', ')}`
      : 'No worker is running, so nothing is being indexed. Run `reembed worker`.',
  );
  for (const { model, kind, reason, until } of pauses) {
    console.log(`${model} is paused (${kind}), with the next try at ${until.toISOString()}: ${printable(reason)}`);
  }
  for (const { collection, error, changed } of collections) {
    if (error) console.log(`${collection} is retrying after: ${printable(error)}`);
    if (changed.length)
      console.log(
        `${collection}: the config changes ${changed.join(', ')}. Run \`reembed reindex ${collection}\` to apply it.`,
      );
  }
  if (parked.length)
    printTable(
      ['parked in', 'id', 'reason'],
      parked.map(({ collection, id, reason }) => [collection, id, reason]),
    );
}
