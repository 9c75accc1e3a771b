import type { BudgetConfig, EmbeddingConfig, Environment, Logger } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import type { Tally } from '@reembed/savings';

export interface EmbedderOptions {
  /** Holds the limits and pauses that the fleet shares. */
  db: Queryable;
  environment: Environment;
  budget: BudgetConfig;
  log: Logger;
}

/** One successful call. */
export interface Answer {
  /** Which of the request's inputs it covers. */
  positions: number[];
  /** Checked, and parallel to `positions`. */
  vectors: Float32Array[];
  /** The call's counts, for the caller to commit together with the vectors. */
  tally: Tally;
}

export interface DocumentsRequest {
  collection: string;
  purpose: 'live' | 'bulk';
  /** None is empty. Inputs of one `group` (a document) are adjacent, and share a call unless they cannot fit one. */
  inputs: { text: string; group: string }[];
  /** Awaited after each call, so that paid vectors are kept whatever follows. A throw ends the request with it. */
  onAnswer(answer: Answer): Promise<void>;
  signal: AbortSignal;
}

export interface DocumentsResult {
  /** Groups with an input that the provider refuses, and its reason. The rest of such a group may be left unsent. */
  rejected: Map<string, string>;
  /** Set when some inputs were left unsent because the provider is paused, which is no document's fault. */
  paused?: Pause;
}

export interface Pause {
  kind: 'rate-limit' | 'outage' | 'configuration' | 'billing' | 'budget';
  /** Says what to fix. Holds no key and no document text. */
  reason: string;
  /** When the fleet next tries. */
  until: Date;
}

/** Calls any model; the settings come with each request, since an old index keeps its own. */
export interface Embedder {
  /** Throws `UserError` when the model's key is not set. Makes no call. */
  assertUsable(model: EmbeddingConfig): void;
  /** Adds `documentPrefix`, packs inputs into calls and runs them within the limits. Settles once all calls have. */
  embedDocuments(model: EmbeddingConfig, request: DocumentsRequest): Promise<DocumentsResult>;
  /** Adds `queryPrefix`. Throws `InputError`: 400 for a query that the provider refuses, 503 for other faults. */
  embedQuery(model: EmbeddingConfig, collection: string, query: string): Promise<Float32Array>;
  /**
   * The pause in force for this model, from a view of the fleet's state that is at most 250 ms old. A rate limit can
   * hold bulk calls and let live ones, the default, through.
   */
  pauseOf(model: EmbeddingConfig, purpose?: DocumentsRequest['purpose']): Promise<Pause | undefined>;
  /** Ends every pause now, so that the next job tries the provider. */
  resume(): Promise<void>;
  /** Waits for counts that are not yet written. */
  close(): Promise<void>;
}
