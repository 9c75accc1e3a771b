import { OUTCOMES } from '@reembed/savings';
import { z } from 'zod';
import { collectionQuery, count, documentId, milliseconds } from './common.ts';

export const documentRef = collectionQuery.extend({ id: documentId });

const parking = z.object({ reason: z.string(), parkedAt: z.date() });

export const documentSchema = z.object({
  collection: z.string(),
  id: z.string().describe('In its canonical form.'),
  source: z
    .object({ present: z.boolean(), matchesIndex: z.boolean() })
    .or(z.object({ error: z.string() }))
    .describe('From a read of the source, made now. A draft is not present.'),
  owed: z
    .object({
      stage: z.enum(['window', 'queued', 'active', 'needs-model', 'retrying', 'settling']),
      bulk: z.boolean().describe('No edit led to it, but a backfill, repair or reindex.'),
      events: count,
      lastEventAt: z.date().nullable(),
      dueIn: milliseconds.nullable(),
      attempts: count,
      error: z.string().nullable(),
    })
    .nullable(),
  parked: parking.nullable(),
  bursts: z.array(
    z.object({
      events: count,
      times: z.array(z.number()).describe('Epoch milliseconds.'),
      outcome: z.enum(OUTCOMES),
      finishedAt: z.date(),
    }),
  ),
  rows: z.array(
    z.object({
      variant: z.string().nullable(),
      tenant: z.string().nullable(),
      metadata: z.string().describe('JSON text.'),
      textChangedAt: z.date(),
      chunkCount: count,
      chunks: z
        .array(z.object({ content: z.string(), characters: count, origin: z.enum(['embedded', 'copied', 'kept']) }))
        .describe('The first 200, and 2,000 characters of each.'),
    }),
  ),
});

export const parkedQuery = z.strictObject({
  collection: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export const parkedSchema = z.object({
  documents: z.array(parking.extend({ collection: z.string(), id: z.string() })),
});

export const scopeSchema = z
  .strictObject({
    collection: z.string().optional().describe('By default, all of them.'),
    ids: z.array(documentId).min(1).max(10_000).optional().describe('By default, all that apply.'),
  })
  .refine(({ collection, ids }) => collection !== undefined || !ids, { path: ['ids'], message: 'needs a collection' });

export const affectedSchema = z.object({ documents: count });

export type DocumentReport = z.output<typeof documentSchema>;
export type Parked = z.output<typeof parkedSchema>;
export type Scope = z.output<typeof scopeSchema>;
