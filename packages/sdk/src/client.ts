import type { Stats } from '@reembed/savings';
import type { SearchRequest, SearchResult } from '@reembed/search';

export type { SearchResult, Stats };
export type SearchOptions = Omit<SearchRequest, 'collection' | 'q'>;

export interface ClientOptions {
  /** Where the api listens, such as `http://127.0.0.1:4680`. */
  url: string;
  /** The search token, or the admin token. */
  token?: string;
  /** A hook with the generic sender, for `notify`. */
  hook?: { name: string; secret: string };
  fetch?: typeof fetch;
}

export class ReembedError extends Error {
  override name = 'ReembedError';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A client for the HTTP interface. It needs only `fetch`, so it runs in browsers and at the edge. */
export function createClient({ url, token, hook, fetch: send = fetch }: ClientOptions) {
  async function call<T>(path: string, bearer: string | undefined, body?: unknown): Promise<T> {
    const response = await send(`${url.replace(/\/$/, '')}${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...(bearer && { authorization: `Bearer ${bearer}` }), 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (response.ok) return (await response.json()) as T;
    // A proxy in between may answer with anything.
    const refusal = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ReembedError(response.status, refusal.error ?? `HTTP ${response.status}`);
  }

  return {
    async search(collection: string, query: string, options?: SearchOptions): Promise<SearchResult[]> {
      return (await call<{ results: SearchResult[] }>('/api/search', token, { ...options, collection, q: query }))
        .results;
    },
    /** Says that up to 1,000 documents have changed or gone. Resolves once that is durable. */
    async notify(collection: string, ids: string | number | bigint | (string | number | bigint)[]): Promise<void> {
      if (!hook) throw new TypeError('notify needs the `hook` option: { name, secret }');
      const events = [ids].flat().map((id) => ({ collection, id: typeof id === 'bigint' ? String(id) : id }));
      await call(`/hooks/${encodeURIComponent(hook.name)}`, hook.secret, events);
    },
    stats: (): Promise<Stats> => call('/api/stats', token),
  };
}

export type Client = ReturnType<typeof createClient>;
