import type { APIError } from 'openai';
import { parseDuration, retryAfter, untilReset } from './headers.ts';
import type { Cause } from './pauses.ts';

/** The provider's own trouble, which pauses the fleet. */
export interface ProviderFault {
  type: 'provider';
  cause: Cause;
  reason: string;
  /** Milliseconds, when the provider names them. */
  wait?: number;
  timedOut?: boolean;
  /** One input can also bring this about, by crashing a server or offending a firewall. */
  ambiguous?: boolean;
}

/** The call as a whole is over a cap. */
export interface Oversized {
  type: 'oversized';
  reason: string;
  measure: 'inputs' | 'bytes';
  /** The share of the call that would fit, when the provider gives figures. */
  share?: number;
}

/** Something in the call is unacceptable. */
export interface Refusal {
  type: 'refused';
  reason: string;
  /** Whether the provider blames an input, and which, if it says. */
  blamesInput: boolean;
  position?: number;
}

export type Fault = ProviderFault | Oversized | Refusal;

export interface CallContext {
  host: string;
  model: string;
  keyVariable: string | false;
  texts: string[];
}

const BILLING_CODES = [
  'insufficient_quota',
  'credit_balance_exhausted',
  'billing_hard_limit_reached',
  'billing_not_active',
  'organization_spend_limit_exceeded',
  'project_spend_limit_exceeded',
  'organization_usage_limit_exceeded',
];
const LONGEST_MESSAGE = 4000;

const INPUT_TOO_LONG =
  /maximum (input|context) length|too large to process|must have less than \d+|exceeds? the (available )?context|exceeding max|input (is )?too long/i;
const NAMED_INPUT = /input\[(\d+)\]/;
const STATED_INPUT_CAP =
  /(?:maximum allowed batch size|array length must be|batch size limit is|max number of inputs is) (\d+)|at most (\d+) (?:requests|inputs|items)/i;
const TOO_MANY_INPUTS = /too many (inputs|items)|batch size/i;
const TOO_MANY_TOKENS =
  /maximum request size|tokens per request|too many tokens|max allowed tokens per|(request|payload|body|entity) (is )?too large/i;
const OVER_MINUTE_LIMIT = /Limit:? (\d+), Requested:? (\d+)/i;
const NO_SHORTENING = /not support (specifying dimensions|matryoshka)/i;
const BAD_KEY = /API key not valid|pass a valid API key/i;
const UNKNOWN_MODEL = /invalid model|unknown model/i;

/**
 * Sorts an HTTP error. Providers echo keys and inputs, so no reason quotes one, and words that an input holds are not
 * taken for the provider's own.
 */
export function classify(error: APIError<number, Headers>, { host, model, keyVariable, texts }: CallContext): Fault {
  const { status, headers } = error;
  const message = error.message.slice(0, LONGEST_MESSAGE);
  const says = (pattern: RegExp) => {
    const match = pattern.exec(message);
    return match && !texts.some((text) => text.includes(match[0])) ? match : undefined;
  };
  const answered = (words: string) => `${host} ${words} (HTTP ${status})`;
  const pause = (cause: Cause, words: string, advice: string, more?: Partial<ProviderFault>): Fault => ({
    type: 'provider',
    cause,
    reason: `${answered(words)}. ${advice}`,
    ...more,
  });
  const oversized = (measure: Oversized['measure'], share?: number): Fault => ({
    type: 'oversized',
    reason: `${answered('finds the request too large')}.`,
    measure,
    share,
  });

  const billingCode = BILLING_CODES.find((code) => code === error.code || code === error.type);
  if (billingCode || status === 402)
    return pause('billing', `reports ${billingCode ?? 'an unpaid bill'}`, "Check the account's billing and quota.");

  if (status === 429) {
    const [, limit, requested] = (says(OVER_MINUTE_LIMIT) ?? []).map(Number);
    if (limit && requested && requested > limit) return oversized('bytes', (0.9 * limit) / requested);
    const wait =
      retryAfter(headers) ?? parseDuration(says(/(?:again|retry) in ([\d.hms]+)/)?.[1]) ?? untilReset(headers);
    return pause('rate-limit', 'is limiting the rate of calls', 'Embedding resumes by itself.', { wait });
  }

  const keyAdvice = keyVariable ? `Check ${keyVariable}.` : 'Name the variable that holds one in embedding.apiKeyEnv.';
  if (status === 401 || says(BAD_KEY)) return pause('configuration', 'refuses the API key', keyAdvice);
  if (status === 403)
    return pause('configuration', `denies the API key access to ${model}`, keyAdvice, { ambiguous: true });
  if ([404, 405, 410, 501].includes(status) || status < 400 || says(UNKNOWN_MODEL))
    return pause('configuration', `does not serve the model ${model}`, 'Check embedding.model and the base URL.');
  if (says(NO_SHORTENING))
    return pause('configuration', `cannot shorten ${model}`, 'Give its own width, with embedding.shorten off.');

  if (status <= 500) {
    const named = Number(says(NAMED_INPUT)?.[1]);
    const position = named < texts.length ? named : undefined;
    const isTooLong = says(INPUT_TOO_LONG) !== undefined;
    if (isTooLong || position !== undefined) {
      const reason = isTooLong
        ? `${answered(`finds a chunk too long for ${model}`)}. Lower embedding.maxInputTokens or chunking.size.`
        : `${answered('refuses a chunk')}.`;
      return { type: 'refused', reason, blamesInput: true, position };
    }
    const stated = says(STATED_INPUT_CAP);
    if (stated) return oversized('inputs', Number(stated[1] ?? stated[2]) / texts.length);
    if (says(TOO_MANY_INPUTS)) return oversized('inputs');
    if (status === 413 || error.code === 'max_tokens_per_request' || says(TOO_MANY_TOKENS)) return oversized('bytes');
  }

  if (status >= 500 || [408, 409, 424, 425].includes(status))
    return pause('outage', 'is failing', 'Embedding resumes by itself.', {
      wait: retryAfter(headers),
      timedOut: [408, 504, 524].includes(status),
      ambiguous: [424, 500, 502].includes(status),
    });
  return { type: 'refused', reason: `${answered('refuses the text')}.`, blamesInput: false };
}
