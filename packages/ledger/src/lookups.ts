import type { Config, DebouncePolicy } from '@reembed/core';

/** Changed rows of a related table, which are debounced under a name of their own and then looked up. */
export interface Lookup {
  collection: string;
  query: string;
}

/** A collection's name holds no colon, so the part before the first one is always the collection. */
export function lookupName(collection: string, hook: string, contentType: string): string {
  return `${collection}:${hook}:${contentType}`;
}

export function lookupsOf(config: Config): Map<string, Lookup> {
  const lookups = new Map<string, Lookup>();
  for (const [hookName, hook] of config.hooks) {
    for (const [contentType, routes] of Object.entries(hook.routes ?? {})) {
      for (const { collection, lookup } of routes) {
        if (lookup) lookups.set(lookupName(collection, hookName, contentType), { collection, query: lookup });
      }
    }
  }
  return lookups;
}

/** The debounce policy of every name that this config can put in the ledger. */
export function policiesOf(config: Config): Map<string, DebouncePolicy> {
  const lookups = [...lookupsOf(config)];
  return new Map(
    [...config.collections].flatMap(([name, { debounce }]) => {
      const related = lookups.filter(([, lookup]) => lookup.collection === name).map(([related]) => related);
      return [name, ...related].map((entry) => [entry, debounce] as const);
    }),
  );
}
