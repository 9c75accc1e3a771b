import { digest, type EmbeddingConfig, InputError, UserError } from '@reembed/core';
import { DocumentsRun } from './documents.ts';
import { FleetView } from './fleet-view.ts';
import { END_ALL_PAUSES, isInForce, startPause } from './pauses.ts';
import { estimateTokens } from './prices.ts';
import { Provider, type Shared } from './provider.ts';
import { SearchCounts } from './search-counts.ts';
import type { Embedder, EmbedderOptions, Pause } from './types.ts';

export function createEmbedder(options: EmbedderOptions): Embedder {
  const { db, log } = options;
  const shared: Shared = { ...options, view: new FleetView(db), slots: new Map() };
  const providers = new Map<string, Provider>();
  const searchCounts = new SearchCounts(db, log);

  // Settings that come back from jsonb have their keys in another order.
  const providerOf = (model: EmbeddingConfig) =>
    providers.getOrInsertComputed(JSON.stringify(model, Object.keys(model).sort()), () => new Provider(model, shared));

  /** A model whose key or price this process lacks, as in a reindex, holds up its own index here and nothing else. */
  async function providerOrPause(model: EmbeddingConfig): Promise<Provider | Pause> {
    try {
      return providerOf(model);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const reason = `A worker cannot call ${model.model}: ${error.message}`;
      const scope = digest(reason);
      // The row is only for people to see: no provider has this scope.
      if (!(await shared.view.read()).some((row) => row.scope === scope && isInForce(row))) {
        log.error(reason);
        await shared.view.write(startPause({ scope, cause: 'configuration', model: model.model, reason }));
      }
      return { kind: 'configuration', reason, until: new Date() };
    }
  }

  return {
    assertUsable: (model) => void providerOf(model),

    async embedDocuments(model, request) {
      const found = await providerOrPause(model);
      return found instanceof Provider
        ? new DocumentsRun(db, found, request).run()
        : { rejected: new Map(), paused: found };
    },

    // A search neither waits for the fleet's limits nor pauses it: a backfill must not stop search, nor a query indexing.
    async embedQuery(model, collection, query) {
      if (!query.trim()) throw new InputError('The query is empty.');
      const provider = providerOf(model);
      const text = model.queryPrefix + query.toWellFormed();
      const { vectors, fault, tokens = estimateTokens(text) } = await provider.client.call([text]);
      if (fault?.type === 'provider') throw new InputError(`The query cannot be embedded now: ${fault.reason}`, 503);
      if (fault) {
        const isTooLong = fault.type === 'oversized' || fault.blamesInput;
        throw new InputError(`${model.model} refuses the query${isTooLong ? ' as too long' : ''}.`);
      }
      provider.count(searchCounts.open(), collection, 'search', { tokens, bytes: Buffer.byteLength(text) });
      const [vector] = vectors;
      if (!vector) throw new InputError(`${model.model} gave no usable vector for the query.`, 503);
      return vector;
    },

    async pauseOf(model, purpose = 'live') {
      const found = await providerOrPause(model);
      return found instanceof Provider ? found.pauseInForce(purpose) : found;
    },

    async resume() {
      await shared.view.write(END_ALL_PAUSES);
    },

    close: () => searchCounts.flush(),
  };
}
