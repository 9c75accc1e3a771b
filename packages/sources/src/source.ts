import type { KeyType } from '@reembed/core';

/** One variant of a document, as it is to be indexed. */
export interface SourceRow {
  variant: string | null;
  tenant: string | null;
  text: string;
  /** The value of `chunking.prefix` columns, by column. */
  prefixes: Record<string, string>;
  /** JSON text, so that no number is rounded on its way to the index. */
  metadata: string;
}

export interface SourceDocument {
  /** None when it is deleted, unpublished or empty. */
  rows: SourceRow[];
  /** The highest version of its rows. */
  version?: number;
  /** Why its text cannot be had. `rows` then hold all but the text. */
  fault?: { kind: 'too-large' | 'unreadable'; reason: string };
}

export interface Source {
  /** Checks the source against its config, and says how ids are spelled. */
  keyType(): Promise<KeyType>;
  /**
   * The current state of documents, by canonical id. To bound memory it may leave some out, never all: ask for those
   * again. A failed read throws; it is never an empty document.
   */
  read(ids: string[], prefixColumns: string[]): Promise<Map<string, SourceDocument>>;
  /** Every published document's id, a page at a time. Absent where `load` has no `list`. */
  list?(): AsyncIterable<string[]>;
  /** The most ids worth giving to one `read`. */
  readLimit: number;
  /** Only SQL sources can be asked what changed. */
  versions?: Versions;
}

/** The cheap questions that let a sweep skip most of a source. */
export interface Versions {
  /** A `time` moves past all others with each edit; a `counter` may not. Undefined with no column that orders. */
  kind(): Promise<'time' | 'counter' | undefined>;
  /** A version below that of every edit made from `ago` milliseconds ago onwards, as far as the column can tell. */
  mark(ago: number): Promise<string | null>;
  /** As `list`, of the documents with a row whose version is above a mark. */
  listAfter(mark: string): AsyncIterable<string[]>;
  /** Those of these documents that have no published row. */
  absent(ids: string[]): Promise<string[]>;
}

export const LIST_PAGE = 10_000;

/** Text that one read may hold, beyond its last document. */
export const READ_BUDGET = 4 * 1024 * 1024;
