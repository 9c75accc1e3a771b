import { digest, storableText } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import type { SourceDocument, SourceRow } from '@reembed/sources';
import { chunkText, fitToTokens } from '@reembed/text';
import { type Index, type IndexSettings, type RowState, readStored, type StoredRow } from '@reembed/vectors';
import { uniqBy } from 'es-toolkit';

const LONGEST_PREFIX = 200;

export interface Chunk {
  /** Of its row. */
  key: string;
  tenant: string | null;
  hash: string;
  content: string;
  /** What the model is sent, after the model's own prefix. */
  input: string;
}

/** How one index differs from one document. Rows that are already right are left out. */
export interface Plan {
  id: string;
  rows: { wanted: RowState; stored: StoredRow | undefined }[];
  removedRows: StoredRow[];
  /** Chunks that the index lacks. */
  added: Chunk[];
  /** Why the text cannot be indexed with this index's settings. */
  fault?: string;
}

export function rowKey(id: string, variant: string | null): string {
  return digest(JSON.stringify([id, variant]));
}

function prefixColumnOf(chunking: IndexSettings['chunking']): string | undefined {
  return chunking ? chunking.prefix : undefined;
}

export function prefixColumnsOf(indexes: Index[]): string[] {
  return [...new Set(indexes.flatMap(({ chunking }) => prefixColumnOf(chunking) ?? []))];
}

export function prefixOf({ chunking, embedding }: IndexSettings, row: SourceRow): string {
  const column = prefixColumnOf(chunking);
  const value = column && row.prefixes[column]?.trim();
  const longest = Math.min(LONGEST_PREFIX, embedding ? embedding.maxInputTokens / 6 : LONGEST_PREFIX);
  return value ? `${storableText(value.slice(0, longest))}\n\n` : '';
}

/** Covers all of a source row that reaches the index. */
export function fingerprintOf(index: Index, id: string, row: SourceRow): string {
  return digest(JSON.stringify([id, row.variant, row.tenant, row.metadata, prefixOf(index, row), digest(row.text)]));
}

/** Compares documents, as just read, with what an index holds. Writes nothing and calls no model. */
export async function planDocuments(
  db: Queryable,
  index: Index,
  documents: Map<string, SourceDocument>,
): Promise<Map<string, Plan>> {
  const printed = [...documents].map(([id, { rows }]) => ({
    id,
    rows: rows.map((row) => ({ ...row, fingerprint: fingerprintOf(index, id, row) })),
  }));
  const current = printed.flatMap(({ rows }) => rows.map((row) => row.fingerprint));
  const stored = await readStored(db, index, [...documents.keys()], current);
  const plans = new Map<string, Plan>();
  for (const { id, rows } of printed) plans.set(id, await planDocument(index, id, rows, stored.get(id) ?? []));
  return plans;
}

async function planDocument(
  index: Index,
  id: string,
  rows: (SourceRow & { fingerprint: string })[],
  storedRows: StoredRow[],
): Promise<Plan> {
  const unclaimed = new Map(storedRows.map((row) => [row.key, row]));
  const plan: Plan = { id, rows: [], removedRows: [], added: [] };

  for (const row of rows) {
    const { variant, tenant, metadata, fingerprint } = row;
    const key = rowKey(id, variant);
    const stored = unclaimed.get(key);
    unclaimed.delete(key);
    if (stored?.fingerprint === fingerprint) continue;

    const prefix = prefixOf(index, row);
    const contents = await cut(index, row.text, prefix, stored?.contents ?? []);
    if (!index.chunking && contents.length > 1) {
      plan.fault = 'it is longer than embedding.maxInputTokens, and chunking is off';
    }
    const chunks = contents.map((content): Chunk => {
      const input = prefix + content;
      return { key, tenant, content, input, hash: digest(input) };
    });
    const held = new Set(stored?.hashes);
    plan.rows.push({
      stored,
      wanted: { key, variant, tenant, metadata, fingerprint, hashes: chunks.map(({ hash }) => hash) },
    });
    plan.added = plan.added.concat(
      uniqBy(
        chunks.filter(({ hash }) => !held.has(hash)),
        ({ hash }) => hash,
      ),
    );
  }
  plan.removedRows = [...unclaimed.values()];
  return plan;
}

/** A row's chunks, each within the model's limit. `previous` are those that it has now. */
export async function cut(
  { chunking, embedding }: IndexSettings,
  text: string,
  prefix: string,
  previous: string[],
): Promise<string[]> {
  const chunks = chunking ? chunkText(text, chunking, previous) : [text.trim()].filter(Boolean);
  if (!embedding) return chunks;
  // A token is at least a byte.
  const room = embedding.maxInputTokens - Buffer.byteLength(embedding.documentPrefix + prefix);
  return fitToTokens(chunks, Math.max(room, Math.floor(embedding.maxInputTokens / 4)));
}
