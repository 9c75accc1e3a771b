import type { Runtime } from '@reembed/runtime';

export interface Scope {
  collection: string;
  /** Canonical; undefined for all. */
  ids: string[] | undefined;
}

/** What `[collection] [ids...]` on a command line stands for. */
export async function scopesOf(runtime: Runtime, name: string | undefined, ids: string[]): Promise<Scope[]> {
  if (name === undefined) return [...runtime.collections.keys()].map((collection) => ({ collection, ids: undefined }));
  const [{ canonicalId }, { collectionOf }] = await Promise.all([import('@reembed/core'), import('@reembed/sync')]);
  const { reader } = collectionOf(runtime, name);
  if (ids.length === 0) return [{ collection: name, ids: undefined }];
  const keyType = await reader.keyType();
  return [{ collection: name, ids: ids.map((id) => canonicalId(id, keyType)) }];
}
