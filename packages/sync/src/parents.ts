import { canonicalId } from '@reembed/core';
import { appendToInbox } from '@reembed/ledger';
import { countEvents, Tally } from '@reembed/savings';
import { lookUpParents } from '@reembed/sources';
import type { Hold } from './hold.ts';
import { isolate } from './isolate.ts';
import type { Collection, Pipeline } from './pipeline.ts';
import { nextRead } from './settle.ts';

/** Turns changed rows of a related table into events for the documents that use them. */
export async function refreshParents(
  { sourceDb }: Pipeline,
  hold: Hold,
  { collection, query, openWriteAge }: { collection: Collection; query: string; openWriteAge: number },
): Promise<void> {
  const keyType = await collection.reader.keyType();
  const failures = await isolate([...hold.documents.keys()], async (ids) => {
    const rows = ids.flatMap((id) => hold.documents.get(id) ?? []);
    const parents = new Set<string>();
    const tally = new Tally();
    for (const row of rows) {
      for (const parent of await lookUpParents(sourceDb, query, row.id)) parents.add(canonicalId(parent, keyType));
      countEvents(tally, collection.name, row, 'merged');
    }
    const events = parents.size
      ? [appendToInbox({ collection: collection.name, ids: [...parents], counted: false })]
      : [];
    await hold.write({
      ids: rows.map(({ id }) => id),
      writes: [...events, ...tally.writes()],
      releases: rows.map((row) => ({
        id: row.id,
        counted: true,
        checkAt: nextRead(row, collection.debounce, { openWriteAge, behind: false }),
      })),
    });
  });
  await hold.giveBack(failures);
}
