import { bigint, doublePrecision, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** Counts, appended in the commit of the thing counted, so that they are exact and take no shared lock. */
export const tallies = table('tallies', {
  id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  collection: key('collection').notNull(),
  at: time('at').notNull().defaultNow(),
  amounts: jsonb('amounts').notNull(),
});

/** Tallies rolled up into buckets of `span` seconds. Span 0 is the total for all time. */
export const history = table(
  'history',
  {
    span: integer('span').notNull(),
    bucket: time('bucket').notNull(),
    collection: key('collection').notNull(),
    counter: key('counter').notNull(),
    amount: doublePrecision('amount').notNull(),
  },
  (history) => [primaryKey({ columns: [history.span, history.bucket, history.collection, history.counter] })],
);

/** The latest finished bursts: a document's recent events, and the simulator's sample. */
export const bursts = table(
  'bursts',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    collection: key('collection').notNull(),
    documentId: key('document_id').notNull(),
    events: integer('events').notNull(),
    /** Epoch milliseconds; a very long burst keeps only its first events and its last. */
    times: doublePrecision('times').array().notNull(),
    outcome: text('outcome').notNull(),
    finishedAt: time('finished_at').notNull().defaultNow(),
  },
  (bursts) => [
    index('bursts_by_document').on(bursts.collection, bursts.documentId),
    index('bursts_by_collection').on(bursts.collection, bursts.id),
  ],
);
