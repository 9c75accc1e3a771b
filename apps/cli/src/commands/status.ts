import type { ParkedDocument } from '@reembed/ledger';
import type { CollectionStatus, Runtime, Status } from '@reembed/runtime';
import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { printable, printJson, printTable } from '../output.ts';

const PARKED_SHOWN = 20;
const COUNTING_TIME = 2000;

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
        for (const row of status.collections) row.notIndexed = await notIndexedNow(runtime, row);
        if (json) printJson({ ...status, parked });
        else await printStatus(status, parked);
      },
      { prepare: false },
    ),
  );

/** Before a backfill there may be no worker to count. A source that is slow or away leaves the last count standing. */
async function notIndexedNow(runtime: Runtime, { collection, backfilled, notIndexed, model }: CollectionStatus) {
  if (backfilled || model === null || runtime.collections.get(collection)?.source.load) return notIndexed;
  const { countNotIndexed, liveScope } = await import('@reembed/lifecycle');
  const deadline = AbortSignal.timeout(COUNTING_TIME);
  return countNotIndexed(await liveScope(runtime, collection), async () => deadline.throwIfAborted()).catch(
    () => notIndexed,
  );
}

async function printStatus({ stats, collections, workers, pauses }: Status, parked: ParkedDocument[]): Promise<void> {
  const { plural } = await import('@reembed/core');
  const count = (value: number) => value.toLocaleString('en');
  console.log(
    `Events: ${count(stats.events)}, duplicates: ${count(stats.duplicates)}, model calls: ${count(stats.modelCalls)}, tokens: ${count(stats.tokens)}, calls saved: ${count(stats.savedCalls)}`,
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
  for (const { collection, error, changed, notIndexed, backfilled, run, sweep, onChange, building } of collections) {
    if (run)
      console.log(
        `${collection}: a ${run.kind} is at ${count(run.done)} of ${plural(run.total, 'document')} (${run.phase}).`,
      );
    else if (building) {
      console.log(
        `${collection}: a reindex stopped short, and edits are paid for in both indexes. Run \`reembed reindex ${collection}\` or \`reembed rollback ${collection}\`.`,
      );
    }
    if (notIndexed && !run) {
      const remedy = backfilled ? 'verify' : 'backfill';
      console.log(
        `${collection}: ${plural(notIndexed, 'document is', 'documents are')} not indexed. Run \`reembed ${remedy} ${collection}\`.`,
      );
    }
    if (sweep.blocked) console.log(`${collection}: self-repair has stopped. ${printable(sweep.blocked)}`);
    if (onChange?.error)
      console.log(
        `${collection}: onChange is failing, with ${plural(onChange.waiting, 'change')} waiting: ${printable(onChange.error)}`,
      );
    if (error) console.log(`${collection} is retrying after: ${printable(error)}`);
    if (changed.length && !building)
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
