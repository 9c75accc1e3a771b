import { z } from 'zod';
import { count, milliseconds } from './common.ts';
import { statsSchema } from './savings.ts';

export const setupSchema = z.object({
  demo: z.boolean(),
  collections: z.array(
    z.object({
      name: z.string(),
      quiet: milliseconds,
      maxWait: milliseconds,
      searchable: z.boolean(),
      hasTenants: z.boolean(),
    }),
  ),
});

const collectionStatus = z.object({
  collection: z.string(),
  model: z.string().nullable(),
  changed: z.array(z.string()).describe('Settings in the config that the live index does not have.'),
  building: z.boolean().describe('Whether edits also flow to an index that is not yet live.'),
  inbox: count.describe('Events that no worker has taken in yet. The other counts are of documents.'),
  waiting: count.describe('Edited and not yet indexed.'),
  bulk: count.describe('Waiting for backfill, repair or reindex.'),
  active: count.describe('With a worker now.'),
  retrying: count,
  settling: count.describe('Indexed, with a last read to come.'),
  parked: count,
  error: z.string().nullable().describe('Of a document that is being retried.'),
  oldestWaiting: z
    .object({ id: z.string().nullable().describe('Null for a related row.'), since: z.date() })
    .nullable(),
  backfilled: z.boolean(),
  notIndexed: count.nullable().describe('In the source, and waiting for a backfill.'),
  run: z
    .object({
      kind: z.enum(['backfill', 'repair', 'reindex']),
      phase: z.enum(['queueing', 'embedding', 'graph', 'checking', 'finished']),
      done: count,
      total: count,
    })
    .nullable(),
  sweep: z.object({ lastAt: z.date().nullable(), blocked: z.string().nullable() }),
  onChange: z.object({ waiting: count, error: z.string().nullable() }).nullable(),
});

export const statusSchema = z.object({
  readAt: z.date().describe('With a large backlog, an answer is reused for up to 30 s.'),
  stats: statsSchema,
  collections: z.array(collectionStatus),
  workers: z.array(z.object({ id: z.string(), name: z.string(), startedAt: z.date() })),
  pauses: z.array(
    z.object({
      model: z.string(),
      kind: z.enum(['rate-limit', 'outage', 'configuration', 'billing', 'budget']),
      reason: z.string(),
      until: z.date().describe('The next try.'),
    }),
  ),
});

const queueDepth = z.object({ live: count, bulk: count, free: count });
export const queueSchema = z.object({
  waiting: queueDepth.nullable().describe('Null when the queue does not answer.'),
});

export const hooksSchema = z.object({
  hooks: z.array(
    z.object({
      name: z.string(),
      sender: z.string(),
      deliveries: z.array(z.object({ at: z.date(), status: z.int(), detail: z.string() })).describe('Newest first.'),
    }),
  ),
});

export type Setup = z.output<typeof setupSchema>;
export type Status = z.output<typeof statusSchema>;
export type QueueDepth = z.output<typeof queueDepth>;
export type Queue = z.output<typeof queueSchema>;
export type Hooks = z.output<typeof hooksSchema>;
