import { sql } from 'drizzle-orm';
import { bigint, boolean, doublePrecision, index, integer, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** Accepted events, a row for each commit and collection. Append-only, so that a writer never waits for a lock. */
export const inbox = table('inbox', {
  id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  collection: key('collection').notNull(),
  documentIds: text('document_ids').array().notNull(),
  /** Parallel to `document_ids`, where senders give versions. */
  versions: doublePrecision('versions').array(),
  /** False for parents found by a lookup, whose event was already counted. */
  counted: boolean('counted').notNull().default(true),
  at: time('at').notNull().default(sql`clock_timestamp()`),
});

/** One row for each document that is owed a read. */
export const ledger = table(
  'ledger',
  {
    collection: key('collection').notNull(),
    documentId: key('document_id').notNull(),
    /** The open window: when it is due, and the latest that it can be. Both null when none is open. */
    dueAt: time('due_at'),
    deadline: time('deadline'),
    /** The open window's events, and the first of their times in epoch milliseconds. */
    events: integer('events').notNull().default(0),
    times: doublePrecision('times').array().notNull().default(sql`'{}'`),
    /** Events of closed windows that are not indexed yet. */
    claimedEvents: integer('claimed_events').notNull().default(0),
    claimedTimes: doublePrecision('claimed_times').array().notNull().default(sql`'{}'`),
    lastAt: time('last_at'),
    version: doublePrecision('version'),
    /** When an evictor next looks at the row; the end of the lease while a job has it. */
    checkAt: time('check_at').notNull(),
    /** A read is owed whatever the window says: a claim, a retry or bulk work. */
    owed: boolean('owed').notNull().default(false),
    bulk: boolean('bulk').notNull().default(false),
    /** Set once all that can be done without the model is done. */
    needsModelSince: time('needs_model_since'),
    job: uuid('job'),
    reader: uuid('reader'),
    attempts: integer('attempts').notNull().default(0),
    error: text('error'),
  },
  (ledger) => [
    primaryKey({ columns: [ledger.collection, ledger.documentId] }),
    index('ledger_next').on(ledger.collection, ledger.bulk, ledger.checkAt),
    index('ledger_needs_model')
      .on(ledger.collection, ledger.bulk, ledger.needsModelSince)
      .where(sql`needs_model_since is not null and job is null`),
  ],
);

/** Documents that cannot be indexed as they are, until their next edit or a retry. */
export const parked = table(
  'parked',
  {
    collection: key('collection').notNull(),
    documentId: key('document_id').notNull(),
    reason: text('reason').notNull(),
    /** Of the source rows that failed, so that a reread of the same rows sends nothing. A retry clears it. */
    fingerprint: uuid('fingerprint'),
    events: integer('events').notNull(),
    times: doublePrecision('times').array().notNull(),
    parkedAt: time('parked_at').notNull().defaultNow(),
  },
  (parked) => [primaryKey({ columns: [parked.collection, parked.documentId] })],
);

export const workers = table('workers', {
  id: uuid('id').primaryKey(),
  name: text('name').notNull(),
  startedAt: time('started_at').notNull().defaultNow(),
  seenAt: time('seen_at').notNull().defaultNow(),
});
