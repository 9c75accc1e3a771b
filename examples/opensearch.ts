import type { DocumentChange } from 'reembed';

/** Keeps chunks and their vectors in an OpenSearch or Elasticsearch index, with one bulk request for each batch. */
export function copyChunksTo(indexUrl: string) {
  return async (changes: DocumentChange[]) => {
    const lines = changes.flatMap(({ id, added, removed }) => {
      // The same chunk always gets the same key, so a repeated change does no harm.
      const key = (chunk: { variant: string | null; hash: string }) => ({
        _id: `${id}/${chunk.variant ?? ''}/${chunk.hash}`,
      });
      return [
        ...removed.map((chunk) => ({ delete: key(chunk) })),
        ...added.flatMap((chunk) => [
          { index: key(chunk) },
          { id, content: chunk.content, embedding: chunk.embedding },
        ]),
      ];
    });
    if (lines.length === 0) return;

    const response = await fetch(`${indexUrl}/_bulk`, {
      method: 'POST',
      headers: { 'content-type': 'application/x-ndjson' },
      body: lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    });
    const { errors } = (await response.json()) as { errors?: boolean };
    if (!response.ok || errors) throw new Error(`the bulk request failed (HTTP ${response.status})`);
  };
}
