import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import { readPauses } from '@reembed/embedder';
import { liveWorkers } from '@reembed/ledger';
import type { Pipeline } from '@reembed/sync';
import { listIndexes } from '@reembed/vectors';
import { type Run, readRun } from './runs.ts';

const PATIENCE = 30_000;
const LOOK_EVERY = 1000;

/** Whoever runs a command. */
export interface Operator {
  /** Go on past the guard against mass removal and re-embedding. */
  force?: boolean;
  /** Milliseconds to wait while the workers cannot go on, as when there are none. */
  patience?: number;
  /** `total` is unknown while the source is being compared. */
  onProgress?(phase: Run['phase'] | 'comparing', done: number, total?: number): void;
  onNotice?(message: string): void;
}

interface Obstacle {
  kind: string;
  message: string;
  /** It will end with nobody's help. */
  passes?: boolean;
}

/** A command's wait for the workers. Says what holds them up, and gives up if that needs a person. */
export class Watch {
  readonly #pipeline: Pipeline;
  readonly #collection: string;
  readonly #operator: Operator;
  /** When each kind of obstacle was first seen, since the last progress. */
  readonly #seen = new Map<string, number>();
  readonly #told = new Set<string>();
  #progress: unknown;
  #lookedAt = -Infinity;

  constructor(pipeline: Pipeline, collection: string, operator: Operator) {
    this.#pipeline = pipeline;
    this.#collection = collection;
    this.#operator = operator;
  }

  /** Waits for a run, or for the one that replaces it, to finish. */
  async follow(first: Run): Promise<void> {
    for (;;) {
      const run = await readRun(this.#pipeline.db, first);
      if (!run) throw new UserError(`${first.collection} has been dropped.`);
      if (run.phase === 'finished' && run.error) throw new UserError(run.error);
      if (run.phase === 'finished') return;
      this.#operator.onProgress?.(run.phase, run.done, run.total);
      const obstacle = await this.stuckOn(`${run.phase} ${run.done}`, run);
      if (obstacle) {
        throw new UserError(
          `The ${run.kind} is not finished. ${obstacle} Workers carry on with it as soon as they can.`,
        );
      }
      await sleep(100);
    }
  }

  /** The obstacle that has outlasted our patience, with no change in `progress`. */
  async stuckOn(progress: unknown, run?: Run): Promise<string | undefined> {
    const now = performance.now();
    if (progress !== this.#progress) this.#seen.clear();
    this.#progress = progress;
    if (now - this.#lookedAt < LOOK_EVERY) return undefined;
    this.#lookedAt = now;

    const obstacle = await this.#findObstacle(run);
    if (obstacle?.kind !== 'worker') this.#seen.delete('worker');
    if (!obstacle) return undefined;
    const { kind, message, passes } = obstacle;
    if (!this.#told.has(kind)) this.#operator.onNotice?.(message);
    this.#told.add(kind);
    const waited = now - this.#seen.getOrInsert(kind, now);
    return !passes && waited >= (this.#operator.patience ?? PATIENCE) ? message : undefined;
  }

  async #findObstacle(run?: Run): Promise<Obstacle | undefined> {
    const { db } = this.#pipeline;
    if ((await liveWorkers(db)).length === 0) {
      return { kind: 'worker', message: 'No worker is running. Start one with `reembed worker` or `reembed start`.' };
    }
    if (run?.error) return { kind: 'step', message: `A step keeps failing: ${run.error}.` };
    if (run?.phase === 'graph') return undefined;

    const models = (await listIndexes(db, this.#collection))
      .filter(({ id, state }) => (run?.kind === 'reindex' ? id === run.indexId : state !== 'retired'))
      .flatMap(({ embedding }) => (embedding ? embedding.model : []));
    const pause = (await readPauses(db)).findLast(({ model }) => models.includes(model));
    if (pause) {
      const passes = pause.kind === 'rate-limit' || pause.kind === 'outage';
      return { kind: pause.kind, message: `${pause.model} is paused: ${pause.reason}`, passes };
    }
    const [failing] = await db.query<{ error: string }>(
      sql`select error from reembed.ledger where collection = ${this.#collection}::text and attempts > 2 limit 1`,
    );
    return failing && { kind: 'document', message: `Documents keep failing: ${failing.error}.` };
  }
}
