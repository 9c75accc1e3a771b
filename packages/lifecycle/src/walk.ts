import { canonicalId } from '@reembed/core';
import { array, type SQL, sql } from '@reembed/db';
import { LIST_PAGE, pageByKey, type Versions } from '@reembed/sources';
import { listIndexes, namesOf } from '@reembed/vectors';
import { attempt } from 'es-toolkit';
import { examine, type Page, type Scope } from './examine.ts';

/** A walk gives an empty page after a query that compared nothing, so that its reader can pace it or stop it. */
export type Walk = AsyncGenerator<Page & { unusable?: number }>;

const NOTHING: Page = { checked: 0, findings: [], samples: [] };

/**
 * Compares the documents that we know of, then those that only the source lists. Each is read once, and neither side
 * is held in memory.
 */
export async function* walkEverything(scope: Scope, { strangers = true } = {}): Walk {
  const known = await Known.of(scope);
  for await (const ids of known.pages()) yield* examine(scope, ids);
  if (!strangers) return;
  for await (const listed of scope.collection.reader.list?.() ?? []) {
    const ids = listed.filter(isUsable);
    yield { ...NOTHING, unusable: listed.length - ids.length };
    yield* examine(scope, await known.others(ids));
  }
}

/** Compares rows whose version is above a mark. A deleted row has no version, so keys alone are checked for the rest. */
export async function* walkRecent(scope: Scope, versions: Versions, mark: string, { strangers = true } = {}): Walk {
  const known = await Known.of(scope);
  for await (const ids of known.pages()) {
    yield NOTHING;
    yield* examine(scope, await versions.absent(ids));
  }
  for await (const listed of versions.listAfter(mark)) {
    const ids = listed.filter(isUsable);
    const skipped = new Set(strangers ? [] : await known.others(ids));
    yield NOTHING;
    yield* examine(
      scope,
      ids.filter((id) => !skipped.has(id)),
    );
  }
}

/** Counts listed documents that are not indexed, parked or waiting, from their keys alone. Null with no listing. */
export async function countNotIndexed(scope: Scope, afterPage?: () => Promise<void>): Promise<number | null> {
  const { reader, name } = scope.collection;
  if (!reader.list) return null;
  const waiting = sql`(select document_id from reembed.ledger where collection = ${name}::text)`;
  const known = await Known.of(scope, [waiting]);
  let count = 0;
  for await (const ids of reader.list()) {
    count += (await known.others(ids)).length;
    await afterPage?.();
  }
  return count;
}

/** No webhook could name an empty or overlong key, and the ledger cannot hold the longest. */
function isUsable(id: string): boolean {
  return attempt(() => canonicalId(id, 'text'))[0] === null;
}

/** The documents that are parked, or in the live index or the scope's. */
class Known {
  readonly #scope: Scope;
  readonly #tables: SQL[];

  private constructor(scope: Scope, tables: SQL[]) {
    this.#scope = scope;
    this.#tables = tables;
  }

  static async of(scope: Scope, more: SQL[] = []): Promise<Known> {
    const { name } = scope.collection;
    const indexes = await listIndexes(scope.pipeline.db, name);
    return new Known(scope, [
      ...indexes
        .filter(({ id, state }) => state === 'live' || id === scope.index.id)
        .map((index) => namesOf(index).documents),
      sql`(select document_id from reembed.parked where collection = ${name}::text)`,
      ...more,
    ]);
  }

  pages(): AsyncGenerator<string[]> {
    const limit = sql.raw(String(LIST_PAGE));
    return pageByKey((after = '') => {
      const parts = this.#tables.map(
        (table) =>
          sql`(select distinct document_id as id from ${table} as known where document_id > ${after}::text order by 1 limit ${limit})`,
      );
      return this.#scope.pipeline.db.query(sql`${sql.join(parts, sql` union `)} order by 1 limit ${limit}`);
    });
  }

  /** Those of `ids` that are not known, in their order. */
  async others(ids: string[]): Promise<string[]> {
    const tests = this.#tables.map(
      (table) => sql`not exists (select from ${table} as known where document_id = asked.id offset 0)`,
    );
    const rows = await this.#scope.pipeline.db.query<{ id: string }>(
      sql`select id from unnest(${array(ids, 'text')}) as asked(id) where ${sql.join(tests, sql` and `)}`,
    );
    return rows.map(({ id }) => id);
  }
}
