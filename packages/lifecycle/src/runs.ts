import { randomUUID } from 'node:crypto';
import { epochMilliseconds, type Queryable, queryOne, type SQL, sql } from '@reembed/db';
import { enrol } from './life.ts';

/** A backfill, repair or reindex. Its documents wait in the ledger; this says what follows them. */
export interface Run {
  collection: string;
  kind: 'backfill' | 'repair' | 'reindex';
  id: string;
  indexId: number;
  phase: 'queueing' | 'embedding' | 'graph' | 'checking' | 'finished';
  force: boolean;
  /** In documents. */
  total: number;
  done: number;
  /** Milliseconds since it last moved. */
  idle: number;
  /** Why it stopped short or, while it is not finished, why its last step failed. */
  error: string | null;
}

const COLUMNS = sql`collection, kind, id, index_id as "indexId", phase, force, total, done, error,
  ${epochMilliseconds(sql`now() - progress_at`)} as idle`;

/** Takes the place of any earlier run of its kind, whose documents stay in the ledger. */
export async function openRun(
  db: Queryable,
  { collection, kind, indexId, force, total }: Pick<Run, 'collection' | 'kind' | 'indexId' | 'force' | 'total'>,
): Promise<Run> {
  await enrol(db, collection);
  return queryOne<Run>(
    db,
    sql`insert into reembed.runs (collection, kind, id, index_id, phase, force, total)
        values (${collection}::text, ${kind}::text, ${randomUUID()}::uuid, ${indexId}::int, 'queueing', ${force}::boolean, ${total}::int8)
        on conflict (collection, kind) do update set
          id = excluded.id, index_id = excluded.index_id, phase = excluded.phase, force = excluded.force,
          total = excluded.total, done = 0, progress_at = now(), error = null
        returning ${COLUMNS}`,
  );
}

export async function readRun(db: Queryable, { collection, kind }: Pick<Run, 'collection' | 'kind'>) {
  const [run] = await db.query<Run>(
    sql`select ${COLUMNS} from reembed.runs where collection = ${collection}::text and kind = ${kind}::text`,
  );
  return run;
}

export function activeRuns(db: Queryable): Promise<Run[]> {
  return db.query<Run>(sql`select ${COLUMNS} from reembed.runs where phase <> 'finished'`);
}

/** Applies a `set` list. Gives nothing if the run has since been finished, replaced or dropped. */
export async function updateRun(db: Queryable, { id }: Run, assignments: SQL): Promise<Run | undefined> {
  const [run] = await db.query<Run>(
    sql`update reembed.runs set ${assignments} where id = ${id}::uuid and phase <> 'finished' returning ${COLUMNS}`,
  );
  return run;
}

export function enterPhase(db: Queryable, run: Run, phase: Run['phase'], error: string | null = null) {
  return updateRun(db, run, sql`phase = ${phase}::text, error = ${error}::text, progress_at = now()`);
}
