import { LIST_PAGE } from './source.ts';

/** Keyset paging: `fetch` gives up to `LIST_PAGE` ids in order, from after the last one so far. */
export async function* pageByKey(
  fetch: (after: string | undefined) => Promise<{ id: string }[]>,
): AsyncGenerator<string[]> {
  let ids: string[] = [];
  do {
    ids = (await fetch(ids.at(-1))).map(({ id }) => id);
    if (ids.length) yield ids;
  } while (ids.length === LIST_PAGE);
}
