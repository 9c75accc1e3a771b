import { array, type SQL, sql } from '@reembed/db';

export interface InboxEntry {
  collection: string;
  /** Canonical ids, one for each event. */
  ids: string[];
  /** Parallel to `ids`. */
  versions?: (number | null)[];
  /** False where the event that led here was counted already. */
  counted?: boolean;
}

/** The write that makes events durable. It takes no lock that a worker or a user could hold. */
export function appendToInbox({ collection, ids, versions, counted = true }: InboxEntry): SQL {
  return sql`insert into reembed.inbox (collection, document_ids, versions, counted)
    values (${collection}::text, ${array(ids, 'text')}, ${array(versions ?? [], 'float8')}, ${counted}::boolean)`;
}
