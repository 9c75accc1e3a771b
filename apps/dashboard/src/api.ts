import type * as contract from '@reembed/api/contract';
import { useState } from 'react';
import useSWR, { mutate, type SWRConfiguration } from 'swr';

/** A value as it arrives, with times as text. */
export type Json<T> = T extends Date ? string : T extends object ? { [Key in keyof T]: Json<T[Key]> } : T;

export interface Answers {
  collections: Json<contract.Setup>;
  status: Json<contract.Status>;
  savings: Json<contract.Savings>;
  freshness: Json<contract.Freshness>;
  queue: Json<contract.Queue>;
  window: Json<contract.WindowAnalysis>;
  document: Json<contract.DocumentReport>;
  parked: Json<contract.Parked>;
  hooks: Json<contract.Hooks>;
  search: { results: contract.SearchResult[] };
  'demo/note': { collection: string; id: string; body: string };
}

export type Query = Record<string, string | undefined>;

/** `status` is 0 when the answer, if any, was not Reembed's. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export const POLL_EVERY = 2000;
const DEADLINE = 15_000;

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export async function request<T>(method: string, path: string, body?: unknown, headers?: Query): Promise<T> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(DEADLINE),
  }).catch(() => {
    throw new ApiError('Reembed is not answering', 0);
  });
  // A proxy's error page is not JSON.
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  if (answer?.error) throw new ApiError(answer.error, response.status);
  throw new ApiError(`the server answered ${response.status}`, 0);
}

/** Reads a route, and keeps it up to date while the page is in view. A null query reads nothing. */
export function useApi<Route extends keyof Answers>(route: Route, query?: Query | null, options?: SWRConfiguration) {
  const every = typeof options?.refreshInterval === 'number' ? options.refreshInterval : POLL_EVERY;
  return useSWR<Answers[Route], ApiError>(
    query === null ? null : withQuery(route, query),
    // A search costs a call, so a session may not ask for it by a GET, which any page can cause.
    (path) => (route === 'search' ? request('POST', route, query) : request('GET', path)),
    {
      refreshInterval: every,
      // So that a lost network shows as one, and a server on this machine is still reached.
      refreshWhenOffline: true,
      dedupingInterval: every / 2,
      // With no backoff, so that the page comes back as soon as the server does.
      onErrorRetry(_error, _key, _config, revalidate) {
        if (every) setTimeout(revalidate, every);
      },
      ...options,
    },
  );
}

/** Reads again all that is on the page, but for searches, which cost a call. */
export const refreshAll = () => mutate((path) => !String(path).startsWith('search'));

/** Runs a request for a button, and then refreshes the page's figures. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  async function run(...args: Args) {
    setState({ busy: true });
    try {
      await action(...args);
      await refreshAll();
      setState({});
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  }
  return { ...state, run };
}
