import { array, jsonb, type Queryable, sql } from '@reembed/db';
import type { SourceDocument } from '@reembed/sources';
import {
  type Collection,
  fingerprintOf,
  type Pipeline,
  type Plan,
  planDocuments,
  prefixColumnsOf,
  prefixOf,
  rowKey,
} from '@reembed/sync';
import { type Index, namesOf } from '@reembed/vectors';
import { sortBy, sumBy } from 'es-toolkit';

/** The id of an index that a reindex is only pricing. It has no tables, and holds nothing. */
export const UNBUILT = 0;
const NOTHING_STORED: Queryable = { query: async () => [] };
const SAMPLES = 200;

/** One index of one collection, to be held against the source. */
export interface Scope {
  pipeline: Pipeline;
  collection: Collection;
  index: Index;
}

/** A document that an index does not reflect. */
export interface Finding {
  id: string;
  kind: 'missing' | 'stale' | 'removed' | 'damaged';
  /** `pending` is on its way and `parked` is a known failure. Nothing but us will mend `drift`. */
  state: 'drift' | 'pending' | 'parked';
  /** Names the version that the index holds; null unless it holds one whole. */
  held: string | null;
  /** Whether mending it changes the indexed text. */
  rewrites: boolean;
  /** What the model would be sent. */
  chunks: number;
  bytes: number;
  /** Rows that someone changed by hand, and their chunks that are gone or altered. */
  damage: { key: string; hashes: string[] }[];
}

/** Some of the text to be sent, to count tokens on. */
export interface Sample {
  hash: string;
  input: string;
}

/** The lowest hashes: a fair sample, and the same on each run. */
export function sampleOf(chunks: Sample[]): Sample[] {
  return sortBy(chunks, ['hash']).slice(0, SAMPLES);
}

export interface Page {
  checked: number;
  findings: Finding[];
  samples: Sample[];
}

interface HeldRow {
  id: string;
  key: string;
  fingerprint: string | null;
  /** Whether the source has a row with this fingerprint. The rest is judged only if so. */
  current: boolean;
  relabelled: boolean;
  broken: string[];
}

/** Compares documents with the source, a bounded read at a time. Writes nothing and calls no model. */
export async function* examine(scope: Scope, ids: string[]): AsyncGenerator<Page> {
  const { reader } = scope.collection;
  let limit = reader.readLimit;
  let deferred: string[] = [];
  for (let at = 0; at < ids.length || deferred.length; ) {
    const asked = deferred.splice(0, limit);
    const more = ids.slice(at, at + limit - asked.length);
    at += more.length;
    asked.push(...more);
    const documents = await reader.read(asked, prefixColumnsOf([scope.index]));
    deferred = deferred.concat(asked.filter((id) => !documents.has(id)));
    // Large documents are asked for in smaller numbers, or the source would size them again and again.
    limit = Math.min(reader.readLimit, Math.ceil(documents.size * 1.5));
    yield await comparePage(scope, documents);
  }
}

export async function examineAll(scope: Scope, ids: string[]): Promise<Finding[]> {
  return (await Array.fromAsync(examine(scope, ids))).flatMap((page) => page.findings);
}

async function comparePage(scope: Scope, documents: Map<string, SourceDocument>): Promise<Page> {
  const { pipeline, index } = scope;
  const store = index.id === UNBUILT ? NOTHING_STORED : pipeline.db;
  const held = Map.groupBy(await readHeld(store, index, documents), (row) => row.id);
  // After the index, so that a job which ends in between is not taken for one still to come.
  const states = await readStates(scope, [...documents.keys()]);

  const kinds = new Map<string, Finding['kind']>();
  for (const [id, source] of documents) {
    const kind = kindOf(source, held.get(id) ?? [], states.get(id) === 'parked');
    if (kind) kinds.set(id, kind);
  }
  const toPlan = [...documents].filter(
    ([id, { fault }]) => !fault && ['missing', 'stale'].includes(kinds.get(id) ?? ''),
  );
  const plans = toPlan.length ? await planDocuments(store, index, new Map(toPlan)) : new Map<string, Plan>();

  const findings = [...kinds].map(([id, kind]): Finding => {
    const rows = held.get(id) ?? [];
    const plan = plans.get(id);
    const added = plan?.added ?? [];
    const damage = rows.filter(isDamaged).map(({ key, broken }) => ({ key, hashes: broken }));
    const broken = sumBy(damage, ({ hashes }) => hashes.length);
    const state = states.get(id) ?? 'drift';
    return {
      id,
      kind,
      state: state === 'parked' && kind === 'removed' ? 'drift' : state,
      held: rows.length && rows.every((row) => row.fingerprint) ? rows.map((row) => row.fingerprint).join() : null,
      rewrites: broken > 0 || (kind === 'stale' && (!plan || changesText(plan))),
      chunks: added.length + broken,
      bytes:
        sumBy(added, ({ input }) => Buffer.byteLength(input)) + broken * (index.chunking ? index.chunking.size : 0),
      damage,
    };
  });
  const samples = sampleOf([...plans.values()].flatMap((plan) => plan.added));
  return {
    checked: documents.size,
    findings,
    // A slice would keep its whole document in memory.
    samples: samples.map(({ hash, input }) => ({ hash, input: structuredClone(input.slice(0, 1000)) })),
  };
}

const isDamaged = (row: HeldRow) => row.relabelled || row.broken.length > 0;

function kindOf({ rows, fault }: SourceDocument, held: HeldRow[], isParked: boolean): Finding['kind'] | undefined {
  if (rows.length === 0 && !fault) return held.length || isParked ? 'removed' : undefined;
  if (held.length === 0) return 'missing';
  if (fault || held.length !== rows.length || held.some((row) => !row.current)) return 'stale';
  return held.some(isDamaged) ? 'damaged' : undefined;
}

function changesText({ rows, removedRows }: Plan): boolean {
  return removedRows.length > 0 || rows.some(({ wanted, stored }) => wanted.hashes.join() !== stored?.hashes.join());
}

/** Chunks are hashed where they lie, so no stored text crosses the network. */
function readHeld(store: Queryable, index: Index, sources: Map<string, SourceDocument>): Promise<HeldRow[]> {
  const { documents, chunks } = namesOf(index);
  const wanted = [...sources].flatMap(([id, { rows }]) =>
    rows.map((row) => ({
      key: rowKey(id, row.variant),
      fingerprint: fingerprintOf(index, id, row),
      variant: row.variant,
      tenant: row.tenant,
      metadata: row.metadata,
      prefix: prefixOf(index, row),
    })),
  );
  return store.query<HeldRow>(
    sql`select d.document_id as id, d.row_key as key, d.fingerprint, s.key is not null as current,
          s.key is not null and (d.variant, d.tenant, d.metadata) is distinct from (s.variant, s.tenant, s.metadata::jsonb) as relabelled,
          to_json(case when s.key is null then '{}' else array(
            select unnest(d.hashes) except
            select c.hash from ${chunks} c
            where c.row_key = d.row_key and uuid_send(c.hash) = substr(sha256(convert_to(s.prefix || c.content, 'UTF8')), 1, 16)
          ) end) as broken
        from unnest(${array([...sources.keys()], 'text')}) as asked(id)
        cross join lateral (select * from ${documents} where document_id = asked.id offset 0) as d
        left join jsonb_to_recordset(${jsonb(wanted)})
          as s(key uuid, fingerprint uuid, variant text, tenant text, metadata text, prefix text)
          on s.key = d.row_key and s.fingerprint = d.fingerprint
        order by d.row_key`,
  );
}

async function readStates({ pipeline, collection }: Scope, ids: string[]): Promise<Map<string, Finding['state']>> {
  const own = sql`collection = ${collection.name}::text`;
  const asked = sql`any(${array(ids, 'text')})`;
  const rows = await pipeline.db.query<{ id: string; pending: boolean }>(
    sql`select id, bool_or(pending) as pending from (
          select document_id as id, false as pending from reembed.parked where ${own} and document_id = ${asked}
          union all
          select document_id, true from reembed.ledger where ${own} and document_id = ${asked}
          union all
          select named, true from reembed.inbox, unnest(document_ids) as named where ${own} and named = ${asked}
        ) as known group by 1`,
  );
  return new Map(rows.map(({ id, pending }) => [id, pending ? 'pending' : 'parked']));
}
