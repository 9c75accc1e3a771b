import { mutate } from 'swr';
import { type Answers, request, withQuery } from '../api.ts';
import { placeOf } from '../place.ts';
import { scopeOf } from '../setup.ts';

async function cache<T>(path: string): Promise<T> {
  const answer = await request<T>('GET', path);
  await mutate(path, answer, false);
  return answer;
}

/** Reads the first view's figures ahead of the first render, which saves drawing the page three times. */
export async function preloadFirstView(): Promise<void> {
  const place = placeOf(location.hash);
  const { collection, range } = scopeOf(await cache<Answers['collections']>('collections'), place);
  if (!place.view || place.view === 'savings') await cache(withQuery('savings', { collection, range }));
}
