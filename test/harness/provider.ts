import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  answerBody,
  countTokens,
  type EmbeddingsRequest,
  errorBody,
  lexicalVector,
  type Reply,
  serveEmbeddings,
} from '@reembed/stand-in';

export const API_KEY = 'test-key';

export interface ProviderRequest {
  model: string;
  inputs: string[];
  headers: IncomingHttpHeaders;
  /** The width asked for, if any. */
  dimensions?: number;
  encoding: 'float' | 'base64';
  /** When it arrived, in epoch milliseconds. */
  at: number;
}

export interface Call {
  model: string;
  inputs: string[];
  tokens: number;
}

/** `{ status: 200, headers }` with no body is a normal answer that carries those headers. */
export type Fault = Reply | 'silent' | 'short' | 'shuffled' | 'nan' | 'zero' | 'wrong-width' | 'reset';
// biome-ignore lint/suspicious/noConfusingVoidType: a behaviour that only waits returns nothing
export type Behaviour = (request: ProviderRequest) => Fault | void | Promise<Fault | void>;

const refusal = (status: number, ...error: Parameters<typeof errorBody>): Reply => ({
  status,
  body: errorBody(...error),
});
const tooLong = (index: number) => refusal(400, `Invalid 'input[${index}]': maximum input length is 8192 tokens.`);

/** Refusals in the words of OpenAI and the servers that copy its protocol. */
export const faults = {
  /** Does not say which input. */
  inputTooLong: refusal(400, "This model's maximum context length is 8192 tokens. Please reduce your prompt."),
  inputTooLongAt: tooLong,
  tooManyInputs: refusal(400, "Invalid 'input': array length must be 2048 or less."),
  requestTooLarge: refusal(400, 'Requested too many tokens, max 300000 tokens per request', 'max_tokens_per_request'),
  badKey: refusal(401, 'Incorrect API key provided.', 'invalid_api_key'),
  unknownModel: refusal(404, 'The model does not exist or you do not have access to it.', 'model_not_found'),
  noDimensions: refusal(400, 'This model does not support specifying dimensions.'),
  rateLimit: (seconds: number): Reply => ({
    ...refusal(429, 'Rate limit reached on requests per min (RPM).', 'rate_limit_exceeded', 'requests'),
    headers: { 'retry-after': String(seconds) },
  }),
  overMinuteLimit: (limit: number, requested: number) =>
    refusal(
      429,
      `Request too large on tokens per min (TPM): Limit ${limit}, Requested ${requested}.`,
      'rate_limit_exceeded',
      'tokens',
    ),
  quota: refusal(
    429,
    'You exceeded your current quota, please check your plan and billing details.',
    'insufficient_quota',
    'insufficient_quota',
  ),
  overloaded: refusal(503, 'The server is overloaded.', 'server_is_overloaded', 'server_error'),
  serverError: refusal(500, 'The server had an error while processing your request.', null, 'server_error'),
  teiBatchSize: (size: number): Reply => ({
    status: 422,
    body: { message: `batch size ${size} > maximum allowed batch size 32`, code: 422, type: 'Validation' },
  }),
  geminiBatchSize: {
    status: 400,
    body: [{ error: { code: 400, message: 'at most 100 requests can be in one batch', status: 'INVALID_ARGUMENT' } }],
  },
  llamaTooLarge: refusal(500, 'input is too large to process. increase the physical batch size', null, 'server_error'),
};

function enforceLimits({ inputs, headers }: ProviderRequest): Reply | undefined {
  if (headers.authorization !== `Bearer ${API_KEY}`) return faults.badKey;
  if (inputs.length > 2048) return faults.tooManyInputs;
  const long = inputs.findIndex((text) => countTokens([text]) > 8192);
  if (long >= 0) return tooLong(long);
  return countTokens(inputs) > 300_000 ? faults.requestTooLarge : undefined;
}

function answer(request: EmbeddingsRequest, width: number, fault: Fault | undefined) {
  const vectors = request.input.map((text) => lexicalVector(text, fault === 'wrong-width' ? width + 1 : width));
  if (fault === 'short') vectors.pop();
  if (fault === 'nan') vectors.at(-1)?.fill(Number.NaN, 0, 1);
  if (fault === 'zero') vectors.at(-1)?.fill(0);
  const body = answerBody(request, vectors);
  if (fault === 'shuffled') body.data.reverse();
  return body;
}

export interface ProviderOptions {
  dimensions: number;
  /** Milliseconds that each answer takes. */
  latency?: number;
}

/** The tests' model: the lexical stand-in with OpenAI's limits, a record of what it was sent, and faults on demand. */
export async function startProvider({ dimensions, latency = 0 }: ProviderOptions) {
  /** Requests that got a sound answer. */
  const calls: Call[] = [];
  /** Every attempt. */
  const requests: ProviderRequest[] = [];
  let behaviour: Behaviour | undefined;

  const server = await serveEmbeddings(async (body, incoming) => {
    const { model, input: inputs, encoding_format: encoding } = body;
    const request = { model, inputs, encoding, headers: incoming.headers, dimensions: body.dimensions, at: Date.now() };
    requests.push(request);
    const fault = enforceLimits(request) ?? (await behaviour?.(request)) ?? undefined;
    if (fault === 'reset') incoming.socket.resetAndDestroy();
    if (fault === 'reset' || fault === 'silent') return new Promise<never>(() => {});
    if (typeof fault === 'object' && (fault.status !== 200 || fault.body !== undefined)) return fault;

    if (latency) await sleep(latency);
    const isSound = typeof fault !== 'string' || fault === 'shuffled';
    if (isSound) calls.push({ model, inputs, tokens: countTokens(inputs) });
    const headers = typeof fault === 'object' ? fault.headers : undefined;
    return { status: 200, headers, body: answer(body, body.dimensions ?? dimensions, fault) };
  });

  return {
    ...server,
    calls,
    requests,
    /** Decides each request from now on; with no argument, the provider is healthy again. */
    behave(next?: Behaviour) {
      behaviour = next;
    },
  };
}

export type Provider = Awaited<ReturnType<typeof startProvider>>;
