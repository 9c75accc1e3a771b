import { type EmbeddingConfig, type Environment, UserError } from '@reembed/core';
import OpenAI, { APIConnectionTimeoutError, APIError } from 'openai';
import { decodeVectors, reportedTokens, WrongAnswer, WrongWidth } from './decode.ts';
import { classify, type Fault, type ProviderFault } from './faults.ts';
import { type RateLimits, statedLimits } from './headers.ts';

export interface Reply {
  /** Parallel to the inputs, with `null` for a vector that cannot be stored. Empty after a fault. */
  vectors: (Float32Array | null)[];
  fault?: Fault;
  /** As reported. */
  tokens?: number;
  /** False only when the provider surely charged nothing. */
  billed: boolean;
  limits?: RateLimits;
}

const OPENAI_URL = 'https://api.openai.com/v1';
/** Node's fetch gives up on a response after this long. */
const LONGEST_TIMEOUT = 300_000;
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

function readKey({ apiKeyEnv, model }: EmbeddingConfig, { variables }: Environment): string | undefined {
  if (!apiKeyEnv) return undefined;
  const key = variables[apiKeyEnv]?.trim();
  if (!key)
    throw new UserError(
      `${apiKeyEnv} is not set. It holds the API key for ${model}; for a server that takes none, set embedding.apiKeyEnv to false.`,
    );
  if (/[^ -~]/.test(key)) throw new UserError(`${apiKeyEnv} holds a character that no API key has. Paste it again.`);
  return key;
}

/** Such as `ECONNREFUSED`. The messages along the chain can hold the URL and headers. */
function networkCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : networkCode(error.cause);
}

/** Makes single calls to one model, and never retries. */
export class Client {
  readonly baseUrl: string;
  readonly host: string;
  readonly key: string | undefined;
  readonly #model: EmbeddingConfig;
  readonly #openai: OpenAI;

  constructor(model: EmbeddingConfig, environment: Environment) {
    this.#model = model;
    this.key = readKey(model, environment);
    this.baseUrl = (model.baseUrl ?? environment.OPENAI_BASE_URL ?? OPENAI_URL).replace(/\/+$/, '');
    const { host, username, password } = new URL(this.baseUrl);
    if (username || password)
      throw new UserError(
        `The base URL for ${model.model} holds a user or password. Give the key through its variable.`,
      );
    this.host = host;
    this.#openai = new OpenAI({
      baseURL: this.baseUrl,
      apiKey: this.key ?? 'unused',
      defaultHeaders: this.key ? undefined : { authorization: null },
      organization: environment.variables.OPENAI_ORG_ID ?? null,
      project: environment.variables.OPENAI_PROJECT_ID ?? null,
      maxRetries: 0,
      timeout: Math.min(Math.ceil(model.timeout), LONGEST_TIMEOUT),
      // Its debug log holds request bodies.
      logLevel: 'off',
    });
  }

  /** Throws only when `signal` aborts. */
  async call(texts: string[], signal?: AbortSignal): Promise<Reply> {
    const { model, dimensions, shorten, encoding = 'base64' } = this.#model;
    let tokens: number | undefined;
    try {
      // With the format named, the SDK leaves base64 undecoded and builds no number[].
      const { data, response } = await this.#openai.embeddings
        .create({ model, input: texts, encoding_format: encoding, ...(shorten && { dimensions }) }, { signal })
        .withResponse();
      tokens = reportedTokens(data);
      const vectors = decodeVectors(data, texts.length, dimensions);
      return { vectors, tokens, billed: true, limits: statedLimits(response.headers) };
    } catch (error) {
      signal?.throwIfAborted();
      return { vectors: [], tokens, ...this.#explain(error, texts) };
    }
  }

  wrongAnswer(what: string): ProviderFault {
    const reason = `${this.host} answered with ${what}. Check that it serves ${this.#model.model} as an embedding model.`;
    return { type: 'provider', cause: 'wrong-answer', reason };
  }

  #explain(error: unknown, texts: string[]): Pick<Reply, 'fault' | 'billed' | 'limits'> {
    const { host } = this;
    const { model, dimensions, timeout, apiKeyEnv } = this.#model;
    if (error instanceof APIError && error.status && error.headers) {
      const fault = classify(error, { host, model, keyVariable: apiKeyEnv, texts });
      const billed = fault.type === 'provider' && fault.timedOut === true;
      return { fault, billed, limits: statedLimits(error.headers) };
    }
    if (error instanceof WrongWidth) {
      const reason = `${model} at ${host} gives vectors of ${error.width} dimensions, but embedding.dimensions is ${dimensions}.`;
      return { fault: { type: 'provider', cause: 'wrong-width', reason }, billed: true };
    }
    if (error instanceof WrongAnswer) return { fault: this.wrongAnswer(error.message), billed: true };
    if (error instanceof SyntaxError) return { fault: this.wrongAnswer('a body that is not JSON'), billed: true };

    const outage = { type: 'provider', cause: 'outage' } as const;
    if (error instanceof APIConnectionTimeoutError) {
      const reason = `${host} gave no answer within embedding.timeout (${timeout / 1000} s).`;
      return { fault: { ...outage, reason, timedOut: true }, billed: true };
    }
    const code = networkCode(error);
    const dropped = DROPPED.includes(code ?? '');
    const reason = `${host} ${dropped ? 'dropped the connection' : 'cannot be reached'}${code ? ` (${code})` : ''}.`;
    return { fault: { ...outage, reason, ambiguous: dropped }, billed: dropped };
  }
}
