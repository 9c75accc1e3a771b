import ms, { type StringValue } from 'ms';

export interface RateLimits {
  requestsPerMinute?: number;
  tokensPerMinute?: number;
}

/** Azure sends -1 where it means nothing. */
function positive(text: string | null): number | undefined {
  const value = Number(text);
  return Number.isFinite(value) && value >= 1 ? value : undefined;
}

export function statedLimits(headers: Headers): RateLimits {
  const tokens = ['tokens', 'project-tokens'].flatMap(
    (name) => positive(headers.get(`x-ratelimit-limit-${name}`)) ?? [],
  );
  return {
    requestsPerMinute: positive(headers.get('x-ratelimit-limit-requests')),
    tokensPerMinute: tokens.length ? Math.min(...tokens) : undefined,
  };
}

/** Milliseconds in a duration such as `6m0s` or `1.5s`. */
export function parseDuration(text: string | null | undefined): number | undefined {
  return text?.match(/\d{1,9}(\.\d{1,9})?(ms|s|m|h)/g)?.reduce((sum, part) => sum + ms(part as StringValue), 0);
}

/** Milliseconds that the provider asks us to wait. */
export function retryAfter(headers: Headers): number | undefined {
  const after = headers.get('retry-after') || undefined;
  // A date is read against the provider's own clock.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  return [Number(headers.get('retry-after-ms') || undefined), Number(after) * 1000, Date.parse(after ?? '') - now].find(
    (wait) => Number.isFinite(wait) && wait >= 0,
  );
}

/** Milliseconds until the limits that are used up have refilled. */
export function untilReset(headers: Headers): number | undefined {
  const waits = ['requests', 'tokens', 'project-tokens']
    .filter((name) => headers.get(`x-ratelimit-remaining-${name}`) === '0')
    .flatMap((name) => parseDuration(headers.get(`x-ratelimit-reset-${name}`)) ?? []);
  return waits.length ? Math.max(...waits) : undefined;
}
