/** Where the plugin keeps the description, in Payload's key-value store. */
export const DESCRIPTION_KEY = 'reembed';

/** What Payload's tables do not say: the order of the fields, their types, and which are private. */
export interface Description {
  /** Each locale's code, then those that it falls back to. */
  locales: string[][];
  localesSuffix: string;
  collections: Collection[];
  /** Fields point into this list, since a block may hold itself. */
  blocks: Block[];
}

export interface Collection {
  slug: string;
  table: string;
  fields: Field[];
}

export interface Block {
  slug: string;
  /** None where the block is kept in JSON. */
  table?: string;
  fields: Field[];
}

export interface Field {
  name: string;
  /** Payload's own name for it, except that `texts` is a text field with `hasMany`. */
  type: string;
  column: string;
  localized?: true;
  /** Hidden from the API, or behind a read rule. */
  private?: true;
  /** Hidden from editors, so unlikely to be prose. */
  internal?: true;
  /** Of an array, unless it is kept in JSON. */
  table?: string;
  fields?: Field[];
  blocks?: number[];
}
