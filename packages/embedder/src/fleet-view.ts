import type { Queryable, SQL } from '@reembed/db';
import { type PauseRow, readPauseRows } from './pauses.ts';

const FRESH_FOR = 250;

/** The fleet's pauses, read at most four times a second however many calls ask. */
export class FleetView {
  readonly #db: Queryable;
  #latest?: { rows: Promise<PauseRow[]>; staleAt: number };

  constructor(db: Queryable) {
    this.#db = db;
  }

  read(): Promise<PauseRow[]> {
    return this.#latest && performance.now() < this.#latest.staleAt ? this.#latest.rows : this.#refresh([]);
  }

  /** Every read from now on waits for these statements, so no call here slips past a new pause. */
  write(...statements: SQL[]): Promise<PauseRow[]> {
    return this.#refresh(statements);
  }

  #refresh(statements: SQL[]): Promise<PauseRow[]> {
    const previous = this.#latest?.rows;
    const load = async () => {
      await Promise.allSettled([previous]);
      let staleAt = 0;
      try {
        for (const statement of statements) await this.#db.query(statement);
        const readAt = performance.now();
        const rows = await readPauseRows(this.#db);
        staleAt = readAt + FRESH_FOR;
        return rows;
      } finally {
        latest.staleAt = staleAt;
      }
    };
    const latest = { rows: load(), staleAt: Number.POSITIVE_INFINITY };
    this.#latest = latest;
    return latest.rows;
  }
}
