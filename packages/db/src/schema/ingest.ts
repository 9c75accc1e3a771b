import { bigint, doublePrecision, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** Published content of CMSs whose database we cannot read. Null `rows` is a tombstone. */
export const mirror = table(
  'mirror',
  {
    collection: key('collection').notNull(),
    documentId: key('document_id').notNull(),
    version: doublePrecision('version'),
    rows: jsonb('rows'),
    bytes: integer('bytes').notNull(),
    updatedAt: time('updated_at').notNull().defaultNow(),
  },
  (mirror) => [primaryKey({ columns: [mirror.collection, mirror.documentId] })],
);

/** Each hook's latest deliveries and refusals. */
export const deliveries = table(
  'deliveries',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    hook: key('hook').notNull(),
    at: time('at').notNull(),
    status: integer('status').notNull(),
    detail: text('detail').notNull(),
  },
  (deliveries) => [index('deliveries_by_hook').on(deliveries.hook, deliveries.id)],
);
