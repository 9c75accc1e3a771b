import { canonicalId } from '@reembed/core';
import { appendToInbox } from '@reembed/ledger';
import { countEvents, handOnLastEvent, Tally } from '@reembed/savings';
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
    // One parent takes each burst's last event, which then waits, and is paid for, with that document.
    const heirs: string[] = [];
    const tally = new Tally();
    for (const row of rows) {
      const found = (await lookUpParents(sourceDb, query, row.id)).map((parent) => canonicalId(parent, keyType));
      for (const parent of found) parents.add(parent);
      countEvents(tally, collection.name, row, 'merged');
      if (found[0] === undefined || row.events === 0) continue;
      heirs.push(found[0]);
      handOnLastEvent(tally, collection.name, row);
    }
    const append = (ids: string[], counted: boolean) =>
      ids.length ? [appendToInbox({ collection: collection.name, ids, counted })] : [];
    await hold.write({
      ids: rows.map(({ id }) => id),
      writes: [...append(heirs, true), ...append([...parents], false), ...tally.writes()],
      releases: rows.map((row) => ({
        id: row.id,
        counted: true,
        checkAt: nextRead(row, collection.debounce, { openWriteAge, behind: false }),
      })),
    });
  });
  await hold.giveBack(failures);
}
