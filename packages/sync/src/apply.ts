import type { DocumentWrite } from '@reembed/vectors';
import type { Plan } from './plan.ts';

/**
 * How much of a plan to carry out. Each takes up removed variants, tenants and metadata, which need no model.
 *
 * - `complete`: the new version.
 * - `interim`: the old text stays whole.
 * - `pruned`: only the stored chunks that are still in the text stay.
 */
export type Extent = 'complete' | 'interim' | 'pruned';

export function toWrite(plan: Plan, extent: Extent): DocumentWrite {
  const write: DocumentWrite = {
    id: plan.id,
    rows: [],
    removedRows: plan.removedRows.map(({ key }) => key),
    added: extent === 'complete' ? plan.added.map(({ key, hash, content }) => ({ key, hash, content })) : [],
    removed: plan.removedRows.flatMap(({ key, hashes }) => hashes.map((hash) => ({ key, hash }))),
    final: extent === 'complete',
  };

  for (const { wanted, stored } of plan.rows) {
    const held = new Set(stored?.hashes);
    const hashes = {
      complete: () => wanted.hashes,
      interim: () => stored?.hashes ?? [],
      pruned: () => wanted.hashes.filter((hash) => held.has(hash)),
    }[extent]();
    for (const hash of held.difference(new Set(hashes))) write.removed.push({ key: wanted.key, hash });

    const isWhole = extent !== 'interim' && hashes.length === wanted.hashes.length;
    if (hashes.length) write.rows.push({ ...wanted, hashes, fingerprint: isWhole ? wanted.fingerprint : null });
    else if (stored) write.removedRows.push(wanted.key);
  }
  return write;
}

export function changesAnything({ rows, removedRows }: DocumentWrite): boolean {
  return rows.length + removedRows.length > 0;
}
