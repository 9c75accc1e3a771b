import { canonicalId, type ListDocuments, type ListedDocument, messageOf, toVersion, UserError } from '@reembed/core';
import pTimeout from 'p-timeout';

const PAGE = 1000;
const SILENCE = 120_000;

export interface UpstreamDocument {
  id: string;
  version: number | undefined;
}

/** Runs a config's `list` function, a page at a time. Whatever goes wrong throws: a short list would remove documents. */
export async function* listUpstream(list: ListDocuments): AsyncGenerator<UpstreamDocument[]> {
  const entries = entriesOf(list);
  let page = new Map<string, UpstreamDocument>();
  try {
    for (;;) {
      const next = await pTimeout(entries.next(), {
        milliseconds: SILENCE,
        message: `no answer in ${SILENCE / 1000} s`,
      });
      if (next.done) break;
      const { id, version } = typeof next.value === 'object' && next.value ? next.value : { id: next.value };
      const document = { id: canonicalId(id, 'text'), version: toVersion(version) };
      page.set(document.id, document);
      if (page.size < PAGE) continue;
      yield [...page.values()];
      page = new Map();
    }
  } catch (error) {
    throw new UserError(`source.list failed: ${messageOf(error)}`);
  }
  if (page.size) yield [...page.values()];
}

async function* entriesOf(list: ListDocuments): AsyncGenerator<ListedDocument> {
  const listed = await list();
  if (typeof listed !== 'object' || !listed || !(Symbol.iterator in listed || Symbol.asyncIterator in listed)) {
    throw new UserError('it must give an array or an iterable of ids, or of { id, version }');
  }
  yield* listed;
}
