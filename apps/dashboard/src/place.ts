import { useSyncExternalStore } from 'react';
import { withQuery } from './api.ts';

/** Where the visitor is. It lives in the URL's fragment, so a view can be linked to and Back works. */
export type Place = Partial<Record<'view' | 'collection' | 'range' | 'id', string>>;

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function placeOf(hash: string): Place {
  const [view, query] = hash.slice(1).split('?');
  return { ...Object.fromEntries(new URLSearchParams(query)), view };
}

export function usePlace() {
  const place = placeOf(useSyncExternalStore(subscribe, () => location.hash));
  function linkTo(change: Place): string {
    const { view = '', ...rest } = { ...place, ...change };
    return withQuery(`#${view}`, rest);
  }
  return { ...place, linkTo, go: (change: Place) => location.assign(linkTo(change)) };
}
