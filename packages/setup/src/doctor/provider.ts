import type { CollectionConfig, EmbeddingConfig, Environment } from '@reembed/core';
import { plural } from '@reembed/core';
import { Client, estimateTokens, priceOf } from '@reembed/embedder';
import { sumBy } from 'es-toolkit';
import { type Check, fail, ok, type Verdict, warn } from './finding.ts';

type Chunking = CollectionConfig['chunking'];

/** Dollars for the first long probe, where the price is known. */
const PROBE_BUDGET = 0.00004;
const SEARCH_STEPS = 4;
/** Vectors closer than this come from the same input, give or take rounding. */
const SAME = 1e-5;
const CHARACTERS_PER_TOKEN = 4;

/** Each word is one token and four characters, so that all ways of counting agree. */
const FILLER = 'the old man and his dog saw one red car far off';
const ENDINGS = ['sun sea ice air', 'tax law job pay'];
const words = (list: string, count: number) => `${list} `.repeat(count).slice(0, count * CHARACTERS_PER_TOKEN);
const endingOf = (tokens: number) => Math.max(4, Math.ceil(tokens / 16));

function distance(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array) => x.reduce((sum, value, at) => sum + value * (y[at] ?? 0), 0);
  return 1 - dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

class Probe {
  readonly #client: Client;
  tokens = 0;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Gives the reason where the server refuses the input itself. Throws for any other fault. */
  async embed(texts: string[]): Promise<Float32Array[] | string> {
    const { vectors, fault, billed, tokens = sumBy(texts, estimateTokens) } = await this.#client.call(texts);
    if (billed) this.tokens += tokens;
    if (fault?.type === 'provider') throw new Error(fault.reason);
    if (fault) return fault.reason;
    if (vectors.includes(null)) throw new Error(`${this.#client.host} gave a vector that is zero or not finite.`);
    return vectors as Float32Array[];
  }

  /** Sends two texts that differ only at the end. A server that cuts both short gives them one vector. */
  async reads(tokens: number): Promise<'all' | 'truncates' | 'refuses'> {
    const ending = endingOf(tokens);
    const vectors: Float32Array[] = [];
    // A call for each, since a limit on the request is not a limit on the input.
    for (const list of ENDINGS) {
      const answer = await this.embed([(words(FILLER, tokens - ending) + words(list, ending)).trim()]);
      if (typeof answer === 'string') return 'refuses';
      vectors.push(...answer);
    }
    const [a, b] = vectors as [Float32Array, Float32Array];
    return distance(a, b) < SAME ? 'truncates' : 'all';
  }

  /** A length that the server surely reads, below one that it does not. */
  async limitBelow(tooLong: number): Promise<number> {
    let [fits, above] = [0, tooLong];
    for (let step = 0; (step < SEARCH_STEPS || fits === 0) && above > 16; step++) {
      const middle = Math.floor((fits + above) / 2);
      if ((await this.reads(middle)) === 'all') fits = middle;
      else above = middle;
    }
    return Math.max(16, fits - endingOf(fits));
  }
}

async function longInput(probe: Probe, embedding: EmbeddingConfig, chunking: Chunking): Promise<Verdict> {
  // Dense scripts take about a token for each character. Some room is left for the model's own marks.
  const longest = Math.min(Math.floor(embedding.maxInputTokens * 0.95), chunking ? chunking.size : Infinity);
  const price = embedding.price ?? priceOf(embedding.model);
  const tokens = Math.max(8, Math.min(longest, price ? Math.floor((PROBE_BUDGET * 1e6) / price / 2) : longest));
  const outcome = await probe.reads(tokens);
  if (outcome === 'all') {
    const cheaper = tokens < longest ? `; chunks can reach ${longest}, which would cost more to try` : '';
    return ok(`reads all of an input of ${tokens} tokens${cheaper}`);
  }

  const limit = await probe.limitBelow(tokens);
  const detail = `${outcome === 'truncates' ? 'silently truncates' : 'refuses'} input past about ${limit} tokens`;
  const fix = `Set embedding.maxInputTokens to ${limit}, or raise the server's limit.`;
  const cutsProse = !chunking || chunking.size / CHARACTERS_PER_TOKEN > limit;
  return cutsProse ? fail(detail, fix) : warn(`${detail}, which a chunk of code or Chinese can reach`, fix);
}

/** Calls the model directly, so that no count or pause is stored. */
export async function checkProvider(
  embedding: EmbeddingConfig,
  chunking: Chunking,
  environment: Environment,
  check: Check,
) {
  const fix = "Check the key, the base URL and the collection's embedding settings.";
  await check(`model ${embedding.model}`, fix, async () => {
    const client = new Client(embedding, environment);
    const probe = new Probe(client);
    const answer = await probe.embed([FILLER]);
    if (typeof answer === 'string') return fail(answer, fix);
    const length = await longInput(probe, embedding, chunking);
    const used = plural(probe.tokens, 'token');
    return [ok(`${client.host} gives ${embedding.dimensions} dimensions (the probes used ${used})`), length];
  });
}
