import { chain, jsonb, type Queryable, type QueryOptions, type SQL, sql } from '@reembed/db';
import { heldBy, type Lease } from './lease.ts';

/** How a job lets go of a document. With only an id and `counted`, nothing more is owed. */
export interface Release {
  id: string;
  /** Its claimed events have reached an outcome. */
  counted: boolean;
  /** When to read it again, in epoch milliseconds: to settle, or after a failure. */
  checkAt?: number;
  /** It waits for the model: for the live index, or only for one that is being built. */
  needsModel?: 'live' | 'bulk';
  /** The attempt did not finish; `error` says why, unless it was only handed back. */
  unfinished?: boolean;
  error?: string;
}

export interface FencedWrite extends QueryOptions {
  /** The documents that `writes` touch. All must still be held, or nothing is written. */
  ids: string[];
  writes: SQL[];
  releases: Release[];
}

/**
 * Runs the writes, then locks the ledger rows and checks that they are still this reader's, all in one statement.
 * The check comes last so that slow index inserts hold up no event. A row is deleted only if nothing is owed on it and
 * no event has opened a new window.
 */
export async function writeFenced(
  db: Queryable,
  lease: Lease,
  { ids, writes, releases, timeout }: FencedWrite,
): Promise<void> {
  const { ctes, done } = chain(writes);
  const held = heldBy(lease, [...ids, ...releases.map(({ id }) => id)]);
  const row = sql`${held} and ledger.document_id = released.id`;
  await db.query(
    sql`with ${ctes}, held as materialized (
          select document_id, due_at is null as idle from reembed.ledger where ${held} and ${done} order by document_id for update
        ), released as materialized (
          select release.*, idle and "checkAt" is null and "needsModel" is null as finished
          from jsonb_to_recordset(${jsonb(releases)})
            as release(id text, counted boolean, "checkAt" float8, "needsModel" text, unfinished boolean, error text)
          join held on held.document_id = release.id
        ), finished as (
          delete from reembed.ledger using released where ${row} and finished
        ), kept as (
          update reembed.ledger set
            job = null, reader = null,
            check_at = least(due_at, to_timestamp("checkAt" / 1000), 'infinity'),
            owed = "needsModel" is not null or unfinished is true,
            needs_model_since = case when "needsModel" is not null then coalesce(needs_model_since, now()) end,
            bulk = due_at is null and (
              "needsModel" is not distinct from 'bulk' or bulk and ("needsModel" is not null or unfinished is true)
            ),
            claimed_events = case when counted then 0 else claimed_events end,
            claimed_times = case when counted then '{}' else claimed_times end,
            attempts = case when released.error is null then 0 else attempts + 1 end,
            error = released.error
          from released where ${row} and not finished
        )
        select reembed.require(
          coalesce(array_agg(document_id), '{}') @> array(select jsonb_array_elements_text(${jsonb(ids)})),
          'another worker has taken over a document'
        ) from held`,
    { timeout },
  );
}
