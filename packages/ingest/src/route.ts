import {
  canonicalId,
  type DocumentEvent,
  type HookConfig,
  InputError,
  isRecord,
  type KeyType,
  type RouteConfig,
  valueAt,
} from '@reembed/core';
import { lookupName } from '@reembed/ledger';

export interface CollectionKey {
  keyType: KeyType;
  /** The source's key column. */
  column: string;
  isMirror: boolean;
}

/** A document that an event names. */
export interface Target {
  /** Where it is counted. */
  collection: string;
  /** Its place in the ledger: the collection, or one of its lookups. */
  ledgerName: string;
  id: string;
  /** The event is about this document itself, and not about a related row. */
  isOwn: boolean;
  isMirror: boolean;
}

export type Router = (event: DocumentEvent) => Target[];

/** A route's key is a whole content type, or its part after the last dot. Events of other types go nowhere. */
export function createRouter(
  hookName: string,
  hook: HookConfig,
  collections: ReadonlyMap<string, CollectionKey>,
): Router {
  const routes = new Map(Object.entries(hook.routes ?? {}));
  const routed = [...routes.values()].flat().map((route) => route.collection);
  const ownRoutes = [...routes.values()].flat().filter((route) => !route.lookup && !route.parent);
  // Other senders' types share ids, so their removal could take the wrong document.
  const idsSpanTypes = hook.sender === 'contentful' || hook.sender === 'sanity';
  const reachable = new Set(hook.collection ? [hook.collection] : hook.routes ? routed : collections.keys());

  function target(collection: string, id: unknown, isOwn: boolean): Target {
    const key = reachable.has(collection) ? collections.get(collection) : undefined;
    if (!key) {
      const known = [...reachable].join(', ');
      throw new InputError(
        `this hook has no collection named ${JSON.stringify(collection.slice(0, 64))}; it has ${known}`,
      );
    }
    return { collection, ledgerName: collection, id: canonicalId(id, key.keyType), isOwn, isMirror: key.isMirror };
  }

  function own(collection: string, { id, rows }: DocumentEvent): Target[] {
    const column = collections.get(collection)?.column ?? 'id';
    const keys = rows && column !== 'id' ? [...new Set(rows.flatMap((row) => row[column] ?? []))] : [];
    // A key that has changed also names the document that it leaves behind.
    return keys.length
      ? keys.map((key) => target(collection, key, key === keys.at(-1)))
      : [target(collection, id, true)];
  }

  function follow(event: DocumentEvent, contentType: string, { collection, lookup, parent }: RouteConfig): Target[] {
    if (!lookup && !parent) return own(collection, event);
    const parents = (parent ?? []).flatMap((path) => valueAt(event.payload, path) ?? []);
    const targets = parents.map((value) => target(collection, isRecord(value) ? value.id : value, false));
    if (!lookup) return targets;
    const ledgerName = lookupName(collection, hookName, contentType);
    return [...targets, { collection, ledgerName, id: canonicalId(event.id, 'text'), isOwn: false, isMirror: false }];
  }

  return (event) => {
    const named = event.collection;
    if (!hook.routes || (named !== undefined && !routes.has(named))) {
      const collection = named ?? (reachable.size === 1 ? [...reachable][0] : undefined);
      if (collection === undefined) throw new InputError('the event must name its collection');
      return own(collection, event);
    }
    if (event.removed && event.contentType === undefined && idsSpanTypes) {
      return [...new Set(ownRoutes.map((route) => route.collection))].flatMap((collection) => own(collection, event));
    }
    const given = named ?? event.contentType ?? event.type ?? '';
    const contentType = routes.has(given) ? given : given.slice(given.lastIndexOf('.') + 1);
    return (routes.get(contentType) ?? []).flatMap((route) => follow(event, contentType, route));
  };
}
