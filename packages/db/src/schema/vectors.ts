import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** Each generation of a collection's index. Its own tables, whose vector width varies, are made at run time. */
export const indexes = table(
  'indexes',
  {
    id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
    collection: key('collection').notNull(),
    state: text('state', { enum: ['live', 'building', 'retired'] }).notNull(),
    settings: jsonb('settings').notNull(),
    requiresTenant: boolean('requires_tenant').notNull(),
    createdAt: time('created_at').notNull().defaultNow(),
  },
  (indexes) => [uniqueIndex('indexes_one_active').on(indexes.collection, indexes.state).where(sql`state <> 'retired'`)],
);

/** Changes that a collection's `onChange` has not yet taken. */
export const changes = table(
  'changes',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    collection: key('collection').notNull(),
    documentId: key('document_id').notNull(),
    rows: jsonb('rows').notNull(),
    added: jsonb('added').notNull(),
    removed: jsonb('removed').notNull(),
    nextAt: time('next_at').notNull().defaultNow(),
    attempts: integer('attempts').notNull().default(0),
    error: text('error'),
  },
  (changes) => [index('changes_by_document').on(changes.collection, changes.documentId, changes.id)],
);
