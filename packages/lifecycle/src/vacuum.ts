import { type Loop, startLoop } from '@reembed/core';
import { sql } from '@reembed/db';
import type { Pipeline } from '@reembed/sync';
import { createHnsw, type Index, listIndexes, namesOf } from '@reembed/vectors';
import { withDuty } from './duty.ts';
import { build, ensureGraph, graphName, PATIENTLY, readGraphHealth } from './graph.ts';
import { activeRuns, type Run } from './runs.ts';

/** A table is cleaned once it has this many dead rows, and this share of its live ones. */
const FEWEST_DEAD = 1000;
const DEAD_SHARE = 0.2;
/** A load that stands still for this long, as when a budget is spent, gets its graph back meanwhile. */
const STALLED = 10 * 60_000;
/** Rebuilding rests for this many times as long as it took. */
const REST_RATIO = 3;
/** Giving pages back locks a table for a moment, so a smaller one keeps them. */
const WORTH_TRUNCATING = 8 * 2 ** 20;
const RETRY_AFTER = 30_000;

export function startVacuuming(pipeline: Pipeline): Loop[] {
  const { log } = pipeline;
  return [
    startLoop({ name: 'tending the HNSW graphs', log, every: 10_000 }, (stopped) => tendGraphs(pipeline, stopped)),
    startLoop({ name: 'vacuuming', log, every: 5000 }, (stopped) => vacuumTables(pipeline, stopped)),
  ];
}

/** Gives each index the graph that a kill left it without, and rebuilds those that are clogged with dead rows. */
export async function tendGraphs(pipeline: Pipeline, stopped: AbortSignal): Promise<void> {
  const { db, collections } = pipeline;
  for (const index of await listIndexes(db)) {
    if (stopped.aborted || !collections.has(index.collection) || !createHnsw(index)) continue;
    const { lacking, leftovers, busy, tuned, live, dead } = await readGraphHealth(db, index);
    if (busy) continue;
    if (!tuned) await holdOffAutovacuum(pipeline, index);

    const isLoading = ({ indexId, idle }: Run) => indexId === index.id && idle < STALLED;
    if (lacking && (index.state === 'retired' || (await activeRuns(db)).some(isLoading))) continue;
    const duty = { collection: index.collection, stopped, retryAfter: RETRY_AFTER };
    if (lacking || leftovers.length) {
      await withDuty(pipeline, { ...duty, duty: 'graph' }, (signal) => ensureGraph(pipeline, index, signal));
    } else if (dead >= Math.max(FEWEST_DEAD, live * DEAD_SHARE)) {
      // Two duties, so that the rest after a rebuild does not hold up a graph that is lacking.
      await withDuty(pipeline, { ...duty, duty: 'rebuild' }, async () => {
        const started = performance.now();
        await withDuty(pipeline, { ...duty, duty: 'graph' }, (signal) => rebuild(pipeline, index, signal));
        return (performance.now() - started) * REST_RATIO;
      });
    }
  }
}

/** Autovacuum would mend the graph link by link. It stays on as a last resort, and to analyze. */
function holdOffAutovacuum({ db }: Pipeline, index: Index) {
  return db.query(
    sql`alter table ${namesOf(index).chunks} set (autovacuum_vacuum_threshold = 10000,
          autovacuum_vacuum_scale_factor = 1, autovacuum_vacuum_insert_threshold = -1)`,
  );
}

/**
 * Vacuum is slow for each dead row that is in the graph, and a new graph has none of those that died before it. An
 * open transaction hides from vacuum the ones that die meanwhile. It holds an id but no snapshot, so the concurrent
 * build does not wait for it.
 */
async function rebuild(pipeline: Pipeline, index: Index, signal: AbortSignal): Promise<void> {
  const { db, embedded, log } = pipeline;
  async function rebuildAndVacuum() {
    await build(pipeline, index, sql`reindex index concurrently ${graphName(index)}`, signal);
    await db.query(sql`vacuum (truncate false) ${namesOf(index).chunks}`, PATIENTLY);
  }
  if (embedded) return rebuildAndVacuum();
  await db.transaction(async (transaction) => {
    await transaction.query(sql`set transaction isolation level read committed`);
    await transaction.query(sql`select pg_current_xact_id()::text`);
    // Takes no snapshot, and ends that of the statement before. Repeated, or the session would pass for a frozen one.
    const showLife = () => transaction.query(sql`set local idle_in_transaction_session_timeout = '1min'`);
    await showLife();
    const pulse = startLoop({ name: 'guarding a rebuild', log, every: 2000 }, showLife);
    await rebuildAndVacuum().finally(pulse.stop);
  });
}

/** Queue tables turn over many times between autovacuum's visits, and PGlite has no autovacuum. */
export async function vacuumTables(pipeline: Pipeline, stopped: AbortSignal): Promise<void> {
  const { db } = pipeline;
  const many = sql`greatest(${FEWEST_DEAD}::int, n_live_tup * ${DEAD_SHARE}::float8)`;
  const due = await db.query<{ name: string; vacuum: boolean; large: boolean }>(
    sql`select format('reembed.%I', relname) as name, vacuum, pg_relation_size(relid) > ${WORTH_TRUNCATING}::int8 as large
        from pg_stat_user_tables, lateral (
          select n_dead_tup >= ${many} and to_regclass(format('reembed.%I', relname || '_hnsw')) is null as vacuum
        ) as wanted
        where schemaname = 'reembed'
          and (vacuum or n_mod_since_analyze >= greatest(${FEWEST_DEAD}::int, n_live_tup / 2) and n_live_tup >= ${FEWEST_DEAD}::int)`,
  );
  if (due.length === 0) return;
  await withDuty(pipeline, { collection: '', duty: 'vacuum', stopped, retryAfter: RETRY_AFTER }, async (signal) => {
    const started = performance.now();
    for (const { name, vacuum, large } of due) {
      signal.throwIfAborted();
      const command = vacuum ? `vacuum (skip_locked, truncate ${large})` : 'analyze (skip_locked)';
      await db.query(sql.raw(`${command} ${name}`), PATIENTLY);
    }
    return Math.max(4000, (performance.now() - started) * 10);
  });
}
