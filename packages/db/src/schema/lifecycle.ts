import { bigint, boolean, integer, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { key, table, time } from './columns.ts';

/** What backfills, sweeps and swaps remember of each collection. */
export const upkeep = table('upkeep', {
  collection: key('collection').primaryKey(),
  createdAt: time('created_at').notNull().defaultNow(),
  /** Until then, documents that no event named are left alone. */
  backfilledAt: time('backfilled_at'),
  notIndexed: bigint('not_indexed', { mode: 'number' }),
  fullSweepAt: time('full_sweep_at'),
  recentSweepAt: time('recent_sweep_at'),
  /** Lower bounds on `source.version` from the last two sweeps, the older first. */
  versionMarks: text('version_marks').array(),
  /** Why the sweep mends nothing. */
  blocked: text('blocked'),
  /** The index that was live before the last swap. */
  previousIndex: integer('previous_index'),
});

/** The latest backfill, repair and reindex of each collection. Workers finish them, whatever becomes of the command. */
export const runs = table(
  'runs',
  {
    collection: key('collection').notNull(),
    kind: text('kind', { enum: ['backfill', 'repair', 'reindex'] }).notNull(),
    id: uuid('id').notNull(),
    indexId: integer('index_id').notNull(),
    phase: text('phase', { enum: ['queueing', 'embedding', 'graph', 'checking', 'finished'] }).notNull(),
    force: boolean('force').notNull(),
    total: bigint('total', { mode: 'number' }).notNull(),
    done: bigint('done', { mode: 'number' }).notNull().default(0),
    progressAt: time('progress_at').notNull().defaultNow(),
    error: text('error'),
  },
  (runs) => [primaryKey({ columns: [runs.collection, runs.kind] })],
);

/** Leases on the work that one worker does for the whole fleet. */
export const duties = table(
  'duties',
  {
    collection: key('collection').notNull(),
    duty: key('duty').notNull(),
    holder: uuid('holder'),
    /** The end of the holder's lease, or of the rest that follows its work. */
    freeAt: time('free_at').notNull(),
  },
  (duties) => [primaryKey({ columns: [duties.collection, duties.duty] })],
);
