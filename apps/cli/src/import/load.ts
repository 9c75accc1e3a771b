import type { ExportedDocument } from '@reembed/cms';
import { type Database, type SQL, sql } from '@reembed/db';
import { type MirrorEntry, mirrorWrite } from '@reembed/ingest';
import { enqueue } from '@reembed/ledger';

const BATCH = { documents: 500, characters: 2_000_000 };

export async function load(
  db: Database,
  collection: string,
  documents: AsyncIterable<ExportedDocument>,
): Promise<void> {
  let batch: MirrorEntry[] = [];
  let characters = 0;

  async function write(): Promise<void> {
    const ids = batch.map(({ id }) => id);
    await writeAndEnqueue(db, mirrorWrite(collection, batch), { collection, ids, lane: 'bulk' });
    batch = [];
    characters = 0;
  }

  for await (const { id, version, change } of documents) {
    if (!change) continue;
    batch.push({ id, version, change });
    characters += JSON.stringify(change).length;
    if (batch.length >= BATCH.documents || characters >= BATCH.characters) await write();
  }
  if (batch.length > 0) await write();
}

/** Changes the mirror and owes its documents a read, in one commit. Gives the write's rows. */
export function writeAndEnqueue(
  db: Database,
  write: SQL,
  owed: { collection: string; ids: string[]; lane: 'live' | 'bulk' },
) {
  // Webhooks wait for the mirror's locks. So these are taken last, and an import that is suspended loses them.
  return db.transaction(async (transaction) => {
    await transaction.query(sql`set local idle_in_transaction_session_timeout = '5s'`);
    await enqueue(transaction, owed.collection, owed.ids, owed.lane);
    return transaction.query(write);
  });
}
