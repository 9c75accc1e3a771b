import { type ChangedChunk, type DocumentChange, type Loop, messageOf, startLoop, storableText } from '@reembed/core';
import { array, milliseconds, type Queryable, sql } from '@reembed/db';
import { isolate, type Pipeline } from '@reembed/sync';
import pTimeout from 'p-timeout';
import { fillIn, type RecordedChange, type StoredChunk } from './swap-changes.ts';

const LEASE = 20_000;
const CHANGES_PER_BATCH = 100;
const BYTES_PER_BATCH = 4 * 1024 * 1024;
/** Roughly what a chunk's text and vector will take, in a change that only names it. */
const BYTES_PER_NAMED_CHUNK = 16 * 1024;
const TIMEOUT = { milliseconds: 600_000, message: 'onChange did not return in 10 minutes' };
/** A batch is split only after this many failures, since its good part is then done more than once. */
const ATTEMPTS_AS_ONE = 2;

interface StoredChange extends RecordedChange {
  key: number;
  attempts: number;
}

export interface ChangeBacklog {
  collection: string;
  waiting: number;
  error: string | null;
}

export function readChangeBacklogs(db: Queryable): Promise<ChangeBacklog[]> {
  return db.query<ChangeBacklog>(
    sql`select collection, count(*) as waiting, max(error) as error from reembed.changes group by 1`,
  );
}

/** Hands recorded changes to each collection's `onChange`: at least once, and a document's in order. */
export function startOnChange({ db, control, collections, log }: Pipeline): Loop[] {
  return [...collections.values()].flatMap((collection) => {
    const { name, onChange } = collection;
    if (!onChange) return [];
    const deliver = (some: StoredChange[]) => pTimeout(Promise.try(onChange, some.map(toChange)), TIMEOUT);

    return startLoop({ name: 'delivering to onChange', log, every: 250 }, async () => {
      const changes = await claim(db, name);
      if (changes.length === 0) return undefined;
      const renewal = startLoop({ name: 'renewing a lease', log, every: LEASE / 4 }, () =>
        control.query(sql`update reembed.changes set next_at = now() + ${milliseconds(LEASE)} where ${among(changes)}`),
      );
      const maySplit = changes.some(({ attempts }) => attempts >= ATTEMPTS_AS_ONE);
      const failed = await isolate(maySplit ? changes.map((change) => [change]) : [changes], async (groups) => {
        await fillIn(db, collection, groups.flat());
        await deliver(groups.flat());
        await db.query(sql`delete from reembed.changes where ${among(groups.flat())}`);
      });
      await renewal.stop();

      for (const [err, groups] of Map.groupBy(failed.keys(), (group) => failed.get(group))) {
        log.warn({ err, collection: name, documents: groups.flat().length }, 'onChange failed and will be tried again');
        await db.query(
          sql`update reembed.changes set attempts = attempts + 1, error = ${storableText(messageOf(err).slice(0, 500))}::text,
                next_at = now() + least(interval '500 ms' * 2 ^ least(attempts, 10), interval '5 minutes')
              where ${among(groups.flat())}`,
        );
      }
      return 0;
    });
  });
}

function among(changes: StoredChange[]) {
  return sql`id = any(${array(
    changes.map(({ key }) => key),
    'int8',
  )})`;
}

/** Leases the oldest change of each of some documents. */
function claim(db: Queryable, collection: string): Promise<StoredChange[]> {
  return db.query<StoredChange>(
    sql`with oldest as (
          select id, pg_column_size(rows)::int8 + pg_column_size(added) + pg_column_size(removed)
            + case when rows = 'null' then jsonb_array_length(added) * ${BYTES_PER_NAMED_CHUNK}::int8 else 0 end as bytes
          from reembed.changes change where collection = ${collection}::text and next_at <= now() and not exists (
            select from reembed.changes earlier
            where earlier.collection = change.collection and earlier.document_id = change.document_id and earlier.id < change.id
          ) order by id limit ${CHANGES_PER_BATCH}::int for update skip locked
        )
        update reembed.changes set next_at = now() + ${milliseconds(LEASE)} where id = any(array(
          select id from (select id, sum(bytes) over (order by id) - bytes as before from oldest) as running
          where before < ${BYTES_PER_BATCH}::int
        )) returning id as key, attempts, collection, document_id as id, rows, added, removed`,
  );
}

function toChange({ collection, id, rows, added, removed }: StoredChange): DocumentChange {
  const parse = (chunk: StoredChunk): ChangedChunk => ({ ...chunk, embedding: JSON.parse(chunk.embedding ?? 'null') });
  return { collection, id, rows: rows ?? [], added: added.map(parse), removed: removed.map(parse) };
}
