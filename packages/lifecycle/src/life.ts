import { type Queryable, type SQL, sql } from '@reembed/db';
import type { Run } from './runs.ts';

/** Where a collection's index is in its life, for `status` and the dashboard. */
export interface Life {
  backfilled: boolean;
  /** Published documents that the index lacks and nothing is bringing in; null until a worker has counted. */
  notIndexed: number | null;
  run: Pick<Run, 'kind' | 'phase' | 'done' | 'total'> | null;
  sweep: { lastAt: Date | null; blocked: string | null };
}

export const UNKNOWN_LIFE: Life = {
  backfilled: false,
  notIndexed: null,
  run: null,
  sweep: { lastAt: null, blocked: null },
};

export async function readLives(db: Queryable): Promise<Map<string, Life>> {
  const rows = await db.query<Omit<Life, 'sweep'> & Life['sweep'] & { collection: string }>(
    sql`select collection, backfilled_at is not null as backfilled, not_indexed as "notIndexed",
          greatest(full_sweep_at, recent_sweep_at) as "lastAt", blocked,
          (select jsonb_build_object('kind', kind, 'phase', phase, 'done', done, 'total', total) from reembed.runs
           where runs.collection = upkeep.collection and phase <> 'finished' order by total desc limit 1) as run
        from reembed.upkeep`,
  );
  return new Map(
    rows.map(({ collection, lastAt, blocked, ...life }) => [collection, { ...life, sweep: { lastAt, blocked } }]),
  );
}

/** Applies a `set` list to the collection's row of `reembed.upkeep`. */
export async function remember(db: Queryable, collection: string, assignments: SQL): Promise<void> {
  await enrol(db, collection);
  await db.query(sql`update reembed.upkeep set ${assignments} where collection = ${collection}::text`);
}

export async function enrol(db: Queryable, collection: string): Promise<void> {
  await db.query(
    sql`insert into reembed.upkeep (collection)
        select collection from reembed.indexes where collection = ${collection}::text and state = 'live'
        on conflict do nothing`,
  );
}
