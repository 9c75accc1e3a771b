import type { UserConfig } from '@reembed/core';
import type { SearchResult } from '@reembed/search';
import type { Connection, ConnectOptions, DocumentId, SearchOptions } from './connection.ts';

export type { DocumentChange, DocumentEvent, Sender, UserConfig as Config, WebhookRequest } from '@reembed/core';
export { InputError } from '@reembed/core';
export type { Connection, ConnectOptions, DocumentId, SearchOptions, SearchResult };

/** Gives a config its types. It is checked when it is loaded. */
export function defineConfig(config: UserConfig): UserConfig {
  return config;
}

/** Talks to Reembed's database directly, with no api in between. Workers still do the indexing. */
export async function connect(options: ConnectOptions = {}): Promise<Connection> {
  // Loaded late, so that importing `defineConfig` stays cheap.
  const { openConnection } = await import('./connection.ts');
  return openConnection(options);
}

let shared: Promise<Connection> | undefined;

function sharedConnection(): Promise<Connection> {
  shared ??= connect().catch((error: unknown) => {
    shared = undefined;
    throw error;
  });
  return shared;
}

/** The documents nearest to `query`, with `reembed.config.ts` and the environment. */
export async function search(collection: string, query: string, options?: SearchOptions): Promise<SearchResult[]> {
  return (await sharedConnection()).search(collection, query, options);
}

/** Says that documents have changed or gone, as a webhook does. Resolves once that is durable. */
export async function notify(collection: string, ids: DocumentId | DocumentId[]): Promise<void> {
  return (await sharedConnection()).notify(collection, ids);
}

/** Closes the connections of `search` and `notify`. Left alone, they close after two idle seconds. */
export async function close(): Promise<void> {
  const closing = shared;
  shared = undefined;
  await (await closing)?.close();
}
