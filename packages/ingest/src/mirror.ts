import { type MirrorChange, storableJson } from '@reembed/core';
import { type SQL, sql } from '@reembed/db';

export interface MirrorEntry {
  /** Canonical. */
  id: string;
  version?: number;
  change: MirrorChange;
}

/**
 * The higher version wins; of equal versions a delete, then the later arrival. Where either has no version, the later
 * arrival wins. The upsert below applies the same rule to the stored row.
 */
function supersedes(later: MirrorEntry, earlier: MirrorEntry): boolean {
  if (later.version === undefined || earlier.version === undefined || later.version > earlier.version) return true;
  return later.version === earlier.version && earlier.change.action !== 'delete';
}

/** The write that applies entries, given in order of arrival, to a mirror. A delete leaves a tombstone with no text. */
export function mirrorWrite(collection: string, entries: MirrorEntry[]): SQL {
  const latest = new Map<string, MirrorEntry>();
  for (const entry of entries) {
    const earlier = latest.get(entry.id);
    if (!earlier || supersedes(entry, earlier))
      latest.set(entry.id, { ...entry, version: entry.version ?? earlier?.version });
  }
  const records = latest.values().map(({ id, version, change }) => {
    const rows = change.action === 'put' ? storableJson(change.rows) : null;
    return `{"id":${JSON.stringify(id)},"version":${version ?? null},"bytes":${Buffer.byteLength(rows ?? '')},"rows":${rows}}`;
  });
  return sql`insert into reembed.mirror as stored (collection, document_id, version, rows, bytes)
    select ${collection}::text, id collate "C", version, rows, bytes
    from jsonb_to_recordset(${`[${[...records]}]`}::text::jsonb) as entry(id text, version float8, bytes int, rows jsonb)
    order by 2
    on conflict (collection, document_id) do update set
      version = coalesce(excluded.version, stored.version), rows = excluded.rows, bytes = excluded.bytes, updated_at = now()
    where coalesce(excluded.version > stored.version or (excluded.version = stored.version and stored.rows is not null), true)`;
}
