import { lookupsOf, takeLease } from '@reembed/ledger';
import { listIndexes } from '@reembed/vectors';
import { Batch, type ModelAccess } from './batch.ts';
import { Hold } from './hold.ts';
import { isolate } from './isolate.ts';
import { refreshParents } from './parents.ts';
import { type Collection, collectionOf, type Pipeline } from './pipeline.ts';
import { prefixColumnsOf } from './plan.ts';

/** Keys only: the ledger says what is owed, and the source what the documents hold. */
export interface Job {
  collection: string;
  ids: string[];
  /** The claim's token. A job whose claim has passed to another does nothing. */
  job: string;
}

export interface JobOptions {
  /** Without it, the job does all that needs no model and leaves the rest in the ledger. */
  model?: ModelAccess;
  /** Makes the job hand back what it has not finished. */
  stopping: AbortSignal;
}

export async function runJob(pipeline: Pipeline, job: Job, { model, stopping }: JobOptions): Promise<void> {
  const lookup = lookupsOf(pipeline.config).get(job.collection);
  const collection = collectionOf(pipeline, lookup?.collection ?? job.collection);

  const { lease, documents } = await takeLease(pipeline.db, job);
  if (documents.length === 0) return;
  const hold = new Hold(pipeline, lease, documents, stopping);
  try {
    // Looked at before the read: a transaction that has ended by now is one that the read will see.
    const mayLeave = documents.some(
      ({ readAt, lastAt }) => lastAt !== null && readAt - lastAt >= collection.debounce.settle,
    );
    const readsSql = lookup || !(collection.source.mirror || collection.source.load);
    const openWriteAge = mayLeave && readsSql ? await pipeline.openWrites() : 0;
    if (lookup) await refreshParents(pipeline, hold, { collection, query: lookup.query, openWriteAge });
    else await refreshDocuments(pipeline, hold, { collection, model, openWriteAge });
  } catch (error) {
    await hold.giveBack(new Map(hold.documents.keys().map((id) => [id, error])));
  } finally {
    await hold.end();
  }
}

async function refreshDocuments(
  pipeline: Pipeline,
  hold: Hold,
  options: { collection: Collection; model: ModelAccess | undefined; openWriteAge: number },
): Promise<void> {
  const { collection } = options;
  const indexes = await listIndexes(pipeline.db, collection.name);

  // A read is bounded in size, so large documents take several rounds. Each round lets go of all that it read.
  while (hold.documents.size) {
    hold.signal.throwIfAborted();
    const batch = new Batch(pipeline, hold, { ...options, indexes });
    const failures = await isolate([...hold.documents.keys()], async (ids) => {
      await batch.add(await collection.reader.read(ids, prefixColumnsOf(indexes)));
    });
    await hold.giveBack(failures);
    await batch.run();
  }
}
