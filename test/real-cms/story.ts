import type { UserConfig } from '@reembed/core';

/** A collection's index: each row's locale and text, by document and then by locale. */
export type Indexed = Record<string, [variant: string | null, text: string][]>;

export interface Step {
  name: string;
  /** What an editor does, through the CMS's own API. */
  act(cms: Editor): Promise<unknown>;
  /** How many webhooks the CMS sends for it. */
  webhooks: number;
  /** The collections that change, as they should then be. The others must stay as they were. */
  index?: Indexed;
  /** Set where the index changes, but only by text that was already paid for. */
  free?: true;
  /** How many separate saves change the index, if more than one. Each may cost a call. */
  saves?: number;
}

export interface Editor {
  call(method: string, path: string, body?: unknown): Promise<Record<string, never>>;
  /** Headers for every later call. */
  headers: Record<string, string>;
  /** For a step to keep an id that later steps need. */
  ids: Record<string, string>;
}

/** One CMS, and a run of edits with the index that each must leave. */
export interface Story {
  name: string;
  cms: 'strapi' | 'payload' | 'directus';
  /** Arguments to `node` in the project's folder. All but the last run to their end. */
  commands: string[][];
  env(databaseUrl: string): Record<string, string>;
  /** Answers once the CMS is up. */
  health: string;
  setUp(cms: Editor, hookUrl: string): Promise<unknown>;
  /** The tables that go into the fixture. */
  tables: RegExp;
  /** SQL for the rows of a table to record, where most are of no use. */
  rows?: Record<string, string>;
  /** The `source` of each collection, by the content type that the CMS's events name. */
  sources: Record<string, [collection: string, source: UserConfig['collections'][string]['source']]>;
  steps: Step[];
}

export const HOOK_SECRET = 'a-secret-for-the-test-hook';
export const ADMIN = { email: 'editor@example.com', password: 'Harbour-2027-test' };

/** In every draft and private field, so that one search of what the model was sent finds any leak. */
export const UNSEEN = 'UNSEEN';

export const text = (...paragraphs: string[]) => paragraphs.join('\n\n');
