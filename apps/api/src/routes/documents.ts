import { canonicalId, messageOf } from '@reembed/core';
import { inspectEntry, listParked } from '@reembed/ledger';
import { recentBursts } from '@reembed/savings';
import { type Collection, collectionOf, fingerprintOf, prefixColumnsOf } from '@reembed/sync';
import { type Index, type InspectedRow, inspectRows, liveIndex } from '@reembed/vectors';
import { xor } from 'es-toolkit';
import type { FastifyInstance } from 'fastify';
import pTimeout from 'p-timeout';
import { type DocumentReport, documentRef, documentSchema, parkedQuery, parkedSchema } from '../contract/documents.ts';
import type { ApiOptions } from '../server.ts';
import { typed } from '../typed-routes.ts';

const BURSTS_SHOWN = 20;
const SOURCE_DEADLINE = { milliseconds: 2000, message: 'the source did not answer in 2 s' };
const tags = ['Documents'];

/** An id as the ledger spells it. */
export function idIn({ keys }: ApiOptions, { name }: Collection, id: string): string {
  return canonicalId(id, keys.get(name)?.keyType ?? 'text');
}

export async function documentRoutes(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const { runtime } = options;
  const { db } = runtime;

  typed(app).get('/api/document', {
    schema: {
      tags,
      summary: 'Why a document is or is not fresh',
      querystring: documentRef,
      response: { 200: documentSchema },
    },
    async handler({ query }) {
      const collection = collectionOf(runtime, query.collection);
      const { name } = collection;
      const id = idIn(options, collection, query.id);
      // The ledger first: if nothing was owed then, the rows read next hold all the work that it had.
      const [index, entry] = await Promise.all([liveIndex(db, name), inspectEntry(db, name, id)]);
      const [rows, bursts] = await Promise.all([inspectRows(db, index, id), recentBursts(db, name, id, BURSTS_SHOWN)]);
      const source = await compareWithSource(collection, index, id, rows);
      return { collection: name, id, source, ...entry, bursts, rows: rows.map(({ fingerprint, ...row }) => row) };
    },
  });

  typed(app).get('/api/parked', {
    schema: {
      tags,
      summary: 'Parked documents, the latest first',
      querystring: parkedQuery,
      response: { 200: parkedSchema },
    },
    async handler({ query: { collection, limit } }) {
      const name = collection === undefined ? undefined : collectionOf(runtime, collection).name;
      return { documents: await listParked(db, limit, name) };
    },
  });
}

async function compareWithSource(
  { reader }: Collection,
  index: Index,
  id: string,
  stored: InspectedRow[],
): Promise<DocumentReport['source']> {
  try {
    const document = (await pTimeout(reader.read([id], prefixColumnsOf([index])), SOURCE_DEADLINE)).get(id);
    if (document?.fault) return { error: document.fault.reason };
    const current = (document?.rows ?? []).map((row) => fingerprintOf(index, id, row));
    const differing = xor(
      current,
      stored.map(({ fingerprint }) => fingerprint),
    );
    return { present: current.length > 0, matchesIndex: differing.length === 0 };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
