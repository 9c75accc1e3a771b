/** A chunk as `onChange` sees it. `embedding` is null with `embedding: false`. */
export interface ChangedChunk {
  hash: string;
  variant: string | null;
  content: string;
  embedding: number[] | null;
}

/** One settled change of one document. */
export interface DocumentChange {
  collection: string;
  id: string;
  /** The document as it is now, a row for each variant; empty once it is removed. */
  rows: { variant: string | null; tenant: string | null; text: string; metadata: Record<string, unknown> }[];
  added: ChangedChunk[];
  removed: ChangedChunk[];
}

/** An entry of a `list` function: an id, or an id with the version that upstream holds. */
export type ListedDocument = string | number | { id: string | number; version?: string | number | Date };
export type ListDocuments = () =>
  | AsyncIterable<ListedDocument>
  | Iterable<ListedDocument>
  | Promise<Iterable<ListedDocument>>;

/** The published rows of these documents. A document with no row in the answer is removed; a throw removes nothing. */
export type LoadDocuments = (ids: string[]) => Promise<Record<string, unknown>[]> | Record<string, unknown>[];
