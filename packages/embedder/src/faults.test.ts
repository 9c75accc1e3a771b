import { APIError } from 'openai';
import { expect, test } from 'vitest';
import { classify } from './faults.ts';

function sort(status, error, headers = {}, texts = ['one', 'two']) {
  const context = { host: 'provider', model: 'model', keyVariable: 'KEY', texts };
  return classify(new APIError(status, error, undefined, new Headers(headers)), context);
}

test.each([
  [429, { code: 'slow_down' }, { cause: 'rate-limit' }],
  [429, { message: 'You exceeded your current quota', status: 'RESOURCE_EXHAUSTED' }, { cause: 'rate-limit' }],
  [429, { message: 'Limit 100, Used 90, Requested 20. Please try again in 1.5s.' }, { wait: 1500 }],
  [429, { message: 'Request too large: Limit 100, Requested 20.' }, { cause: 'rate-limit' }],
  [429, { message: 'Request too large: Limit 100, Requested 200.' }, { type: 'oversized', share: 0.45 }],
  [429, { code: 'project_spend_limit_exceeded' }, { cause: 'billing' }],
  [402, undefined, { cause: 'billing' }],
  [400, { message: 'API key not valid. Please pass a valid API key.' }, { cause: 'configuration' }],
  [403, { code: 'model_not_found' }, { cause: 'configuration' }],
  [404, { code: 'DeploymentNotFound' }, { cause: 'configuration' }],
  [400, { message: "Invalid 'input[1]': maximum input length is 8192 tokens" }, { type: 'refused', position: 1 }],
  [400, { message: "Invalid 'input[7]': maximum input length is 8192 tokens" }, { position: undefined }],
  [400, { message: 'The maximum request size is 300000 tokens' }, { type: 'oversized', measure: 'bytes' }],
  [413, { message: '`inputs` must have less than 512 tokens' }, { type: 'refused', blamesInput: true }],
  [413, undefined, { type: 'oversized', measure: 'bytes' }],
  [424, { message: 'backend error' }, { cause: 'outage', ambiguous: true }],
  [504, undefined, { cause: 'outage', timedOut: true }],
])('%i %j is %j', (status, error, expected) => {
  expect(sort(status, error)).toMatchObject(expected);
});

test.each([
  [{ 'retry-after-ms': '250', 'retry-after': '1' }, 250],
  [{ 'retry-after': '120' }, 120_000],
  [{ 'retry-after': 'Tue, 05 Jan 2021 00:00:30 GMT', date: 'Tue, 05 Jan 2021 00:00:00 GMT' }, 30_000],
  [{ 'x-ratelimit-remaining-tokens': '0', 'x-ratelimit-reset-tokens': '6m0.5s' }, 360_500],
  [{ 'x-ratelimit-remaining-tokens': '9', 'x-ratelimit-reset-tokens': '6m0s' }, undefined],
  [{ 'retry-after': 'soon' }, undefined],
  [{ 'retry-after': '-1' }, undefined],
])('a 429 with %j waits %s ms', (headers, wait) => {
  expect(sort(429, {}, headers).wait).toBe(wait);
});

test.each(['API key not valid', 'maximum allowed batch size 1', 'input[0]'])(
  'a document that says "%s" is not taken for the provider',
  (words) => {
    expect(sort(400, { message: `Cannot embed: ${words}` }, {}, ['one', words])).toEqual(sort(400, {}));
  },
);
