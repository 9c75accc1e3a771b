import { type Queryable, queryOne, type SQL, sql, sqlState } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';
import { createHnsw, hnswName, type Index, namesOf } from '@reembed/vectors';
import { clamp } from 'es-toolkit';
import { changeSchema, isLockTimeout } from './locks.ts';
import { withSession } from './session.ts';

const MB = 2 ** 20;
/** Any server is taken to have this much to spare, or else as much as its shared_buffers. */
const SPARE_MEMORY = 512 * MB;
/** Fewer chunks go into a graph faster than it is worth dropping it. */
const SMALLEST_LOAD = 1000;
/** A live index with more chunks keeps its graph, since its searches would be slow without. */
const LARGEST_WITHOUT_GRAPH = 5000;
const OUT_OF_SHARED_MEMORY = ['53100', '53200'];
export const PATIENTLY = { timeout: Infinity };

export const graphName = (index: Index) => sql.raw(`reembed.${hnswName(index)}`);

/** Bytes that a graph of so many chunks takes while it is built: each vector, and its 32 links. */
export function graphMemory({ embedding }: Pick<Index, 'embedding'>, chunks: number): number {
  return embedding ? Math.ceil(chunks * (2 * embedding.dimensions + 800) * 1.1) : 0;
}

export interface GraphHealth {
  /** The index should have a graph, and has no valid one. */
  lacking: boolean;
  /** What failed concurrent builds left. */
  leftovers: string[];
  /** Postgres is building an index on the table, perhaps for a worker that has died. */
  busy: boolean;
  /** Whether autovacuum has been told to leave the table to us. */
  tuned: boolean;
  live: number;
  dead: number;
}

export async function readGraphHealth(db: Queryable, index: Index): Promise<GraphHealth> {
  const indexes = sql`pg_index join pg_class i on i.oid = indexrelid where indrelid = t.oid`;
  return queryOne<GraphHealth>(
    db,
    sql`select ${createHnsw(index) !== undefined}::boolean
            and not exists (select from ${indexes} and indisvalid and i.relname = ${hnswName(index)}::text) as lacking,
          to_json(array(select format('reembed.%I', i.relname) from ${indexes} and not indisvalid)) as leftovers,
          exists (select from pg_stat_progress_create_index where relid = t.oid and datname = current_database()) as busy,
          coalesce('autovacuum_vacuum_insert_threshold=-1' = any(reloptions), false) as tuned,
          pg_stat_get_live_tuples(t.oid) as live, pg_stat_get_dead_tuples(t.oid) as dead
        from pg_class t where t.oid = ${`reembed.chunks_${index.id}`}::text::regclass`,
  );
}

/** Drops the graph ahead of a load that outweighs what is there. Building it afterwards is many times faster. */
export async function dropGraphForLoad({ db }: Pipeline, index: Index, chunks: number): Promise<void> {
  if (chunks < SMALLEST_LOAD || !createHnsw(index)) return;
  const most = index.state === 'live' ? Math.min(chunks, LARGEST_WITHOUT_GRAPH) : chunks;
  const more = await db.query(sql`select from ${namesOf(index).chunks} offset ${most}::int8 limit 1`, PATIENTLY);
  if (more.length) return;
  await changeSchema(db, (transaction) => transaction.query(sql`drop index if exists ${graphName(index)}`), {
    retries: 3,
  }).catch((error: unknown) => {
    if (!isLockTimeout(error)) throw error;
  });
}

/** Clears leftovers and builds the graph if it is lacking. False if a build is still running. Hold the `graph` duty. */
export async function ensureGraph(pipeline: Pipeline, index: Index, signal: AbortSignal): Promise<boolean> {
  const { busy, lacking } = await readGraphHealth(pipeline.db, index);
  if (busy) return false;
  await dropLeftovers(pipeline.db, index);
  const statement = createHnsw(index, { concurrently: true });
  if (lacking && statement) await build(pipeline, index, statement, signal);
  return true;
}

async function dropLeftovers(db: Queryable, index: Index): Promise<void> {
  for (const name of (await readGraphHealth(db, index)).leftovers) {
    await db.query(sql`drop index concurrently if exists ${sql.raw(name)}`, PATIENTLY);
  }
}

/** Runs a statement that builds the index's graph, with memory to hold all of it where the server has that. */
export async function build(pipeline: Pipeline, index: Index, statement: SQL, signal: AbortSignal): Promise<void> {
  const { db, log } = pipeline;
  const [{ chunks = 0, usual = 0, buffers = 0 } = {}] = await db.query<Record<string, number>>(
    sql`select count(*) as chunks, pg_size_bytes(current_setting('maintenance_work_mem')) as usual,
          pg_size_bytes(current_setting('shared_buffers')) as buffers from ${namesOf(index).chunks}`,
    PATIENTLY,
  );
  const needed = graphMemory(index, chunks);
  const started = performance.now();

  await withSession(pipeline, signal, async (session) => {
    const memory = session ? clamp(needed, usual, Math.max(usual, buffers, SPARE_MEMORY)) : usual;
    if (memory < needed && !pipeline.embedded) {
      const remedy = session ? '' : ', or set QUEUE_DATABASE_URL to a direct connection';
      log.warn(
        { collection: index.collection },
        `the HNSW graph outgrows its memory, so it builds slowly; raise maintenance_work_mem to ${Math.ceil(needed / MB)}MB${remedy}`,
      );
    }
    if (!session) return db.query(statement, PATIENTLY);
    await session.query(
      sql`select set_config('maintenance_work_mem', ${`${Math.ceil(memory / MB)}MB`}::text, false),
            set_config('statement_timeout', '0', false), set_config('lock_timeout', '0', false)`,
    );
    return session.query(statement).catch(async (error: unknown) => {
      // A parallel build keeps the graph in /dev/shm, of which a container has 64 MB by default.
      if (!OUT_OF_SHARED_MEMORY.includes(sqlState(error) ?? '')) throw error;
      await dropLeftovers(session, index);
      await session.query(sql`set max_parallel_maintenance_workers = 0`);
      return session.query(statement);
    });
  });
  const took = Math.round(performance.now() - started);
  log.info({ collection: index.collection, chunks, took }, 'built the HNSW graph');
}
