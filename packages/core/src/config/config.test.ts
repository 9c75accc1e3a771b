import { expect, test } from 'vitest';
import { parseConfig } from './config.ts';

const source = { table: 'docs', text: ['body'] };
const withCollection = (more) => ({ collections: { docs: { source, ...more } } });
const debounceOf = (debounce) => parseConfig(withCollection({ debounce })).collections.get('docs').debounce;

test('defaults are those of the docs', () => {
  expect(parseConfig(withCollection({})).collections.get('docs')).toMatchObject({
    debounce: { quiet: 30_000, maxWait: 300_000, settle: 30_000 },
    embedding: { model: 'text-embedding-3-small', dimensions: 1536, shorten: false, concurrency: 4 },
    chunking: { size: 800, overlap: 0 },
  });
});

test('ttl sets both ends of the window, and one end alone moves the other out of its way', () => {
  expect(debounceOf({ ttl: '60s' })).toMatchObject({ quiet: 60_000, maxWait: 60_000, settle: 30_000 });
  expect(debounceOf({ maxWait: '10s' })).toMatchObject({ quiet: 10_000, maxWait: 10_000 });
  expect(debounceOf({ quiet: '1h' })).toMatchObject({ quiet: 3_600_000, maxWait: 3_600_000 });
});

test.each([
  [
    withCollection({ debounce: { quiet: '2m', maxWait: '1m' } }),
    'collections.docs.debounce.quiet: must not be above maxWait',
  ],
  [withCollection({ debounce: { quiet: 30 } }), 'collections.docs.debounce.quiet: expected a duration with its unit'],
  [withCollection({ debounce: { quiet: '9ms' } }), 'must be at least 10ms'],
  [withCollection({ chunking: { sise: 5 } }), 'collections.docs.chunking.sise: unknown key'],
  [withCollection({ embedding: { model: 'mine' } }), 'collections.docs.embedding.dimensions'],
  [withCollection({ chunking: true }), 'collections.docs.chunking: expected an object of settings, or false'],
  [withCollection({ embedding: 'mine' }), 'collections.docs.embedding: expected an object of settings, or false'],
  [
    withCollection({ source: { ...source, text: [{ column: 'body', format: 'md' }] } }),
    'collections.docs.source.text.0.format: expected a function or one of html, markdown',
  ],
  [withCollection({ embedding: false }), 'needs an onChange function'],
  [withCollection({ source: { ...source, query: 'select 1' } }), 'collections.docs.source: give exactly one of'],
  [
    { ...withCollection({}), hooks: { cms: { collection: 'docs', secret: undefined } } },
    'hooks.cms.secret: is missing or empty',
  ],
  [
    { ...withCollection({}), hooks: { cms: { collection: 'dogs', secret: 's' } } },
    'hooks.cms.collection: no collection is named dogs',
  ],
  [{ collections: { 'a"b': { source } } }, 'use up to 50 letters'],
])('an impossible config is refused by its path (%#)', (config, message) => {
  expect(() => parseConfig(config)).toThrow(message);
});
