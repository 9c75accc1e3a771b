import { type EmbeddingConfig, InputError, UserError } from '@reembed/core';
import { type Queryable, writeAtomically } from '@reembed/db';
import { type Purpose, Tally } from '@reembed/savings';
import { chunk, sumBy } from 'es-toolkit';
import OpenAI from 'openai';
import { decodeVectors, reportedTokens } from './decode.ts';
import { estimateTokens, priceOf } from './prices.ts';
import type { Embedder, EmbedderOptions, Pause } from './types.ts';

export async function readPauses(_db: Queryable): Promise<(Pause & { model: string })[]> {
  return [];
}

export function createEmbedder({ db, environment }: EmbedderOptions): Embedder {
  function keyOf({ apiKeyEnv, model }: EmbeddingConfig): string {
    const key = apiKeyEnv ? environment.variables[apiKeyEnv] : 'none';
    if (!key) throw new UserError(`Set ${apiKeyEnv} to the API key for ${model}.`);
    return key;
  }

  async function call(model: EmbeddingConfig, input: string[], collection: string, purpose: Purpose) {
    const baseURL = model.baseUrl ?? environment.OPENAI_BASE_URL;
    const client = new OpenAI({ apiKey: keyOf(model), baseURL, maxRetries: 0, timeout: model.timeout });
    const dimensions = model.shorten ? model.dimensions : undefined;
    const body = await client.embeddings.create({ model: model.model, input, dimensions, encoding_format: 'base64' });
    const vectors = decodeVectors(body, input.length, model.dimensions).filter((vector) => vector !== null);
    if (vectors.length < input.length) throw new Error('unusable vector');
    const tokens = reportedTokens(body) ?? sumBy(input, estimateTokens);
    const tally = new Tally()
      .add(collection, `${purpose}.calls`, 1)
      .add(collection, `${purpose}.tokens`, tokens)
      .add(collection, `${purpose}.dollars`, (tokens * (model.price ?? priceOf(model.model) ?? 0)) / 1e6)
      .add(collection, `${purpose}.bytes`, Buffer.byteLength(input.join('')));
    return { vectors, tally };
  }

  return {
    assertUsable: (model) => void keyOf(model),
    async embedDocuments(model, { inputs, collection, purpose, onAnswer }) {
      for (const positions of chunk([...inputs.keys()], Math.min(model.maxInputs, 1000))) {
        const texts = positions.map((position) => model.documentPrefix + inputs[position]?.text);
        const answer = await call(model, texts, collection, purpose).catch(() => undefined);
        if (!answer) {
          const paused: Pause = { kind: 'outage', reason: 'The call failed.', until: new Date(Date.now() + 1000) };
          return { rejected: new Map(), paused };
        }
        await onAnswer({ positions, ...answer });
      }
      return { rejected: new Map() };
    },
    async embedQuery(model, collection, query) {
      const answer = await call(model, [model.queryPrefix + query], collection, 'search').catch(() => undefined);
      if (!answer?.vectors[0]) throw new InputError('The model could not be reached.', 503);
      await writeAtomically(db, answer.tally.writes());
      return answer.vectors[0];
    },
    pauseOf: async () => undefined,
    resume: async () => {},
    close: async () => {},
  };
}
