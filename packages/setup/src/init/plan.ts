import type { SenderName } from '@reembed/core';
import { deburr } from 'es-toolkit';

/** What `reembed init` was told. The rest is asked for, or proposed. */
export interface InitOptions {
  databaseUrl?: string;
  cms?: SenderName;
  table?: string[];
  type?: string[];
  name?: string;
  id?: string;
  text?: string[];
  metadata?: string[];
  where?: string;
  variant?: string;
  tenant?: string;
  versionColumn?: string;
  model?: string;
  dimensions?: number;
  baseUrl?: string;
  /** False for a server that takes no key. */
  key?: boolean;
  url?: string;
}

/** The part of a setup that depends on where the content lives. */
export interface Plan {
  sender: SenderName;
  /** As the config gives them, less `embedding`. */
  collections: Map<string, { source: object; debounce?: object }>;
  /** The hook's `collection` or `routes`. */
  routing: object;
  /** As the CMS names them. */
  contentTypes: string[];
  /** Functions that go above the config. */
  preamble?: string;
  /** For `.env`, where the user fills in those that are empty. */
  variables?: Record<string, string>;
  notes: string[];
  /** Commands to run before the first start, and after it. */
  before?: string[];
  after: string[];
}

/** A collection name for a table or content type, unlike those taken. */
export function collectionName(given: string, taken: Pick<Set<string>, 'has'>): string {
  const bare = deburr(given.slice(given.lastIndexOf('.') + 1));
  const base = (
    bare
      .match(/[A-Za-z0-9]+/g)
      ?.join('_')
      .toLowerCase() ?? 'documents'
  ).slice(0, 45);
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base}_${count}`;
  return name;
}
