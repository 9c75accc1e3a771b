import { readFile } from 'node:fs/promises';
import { InputError, SENDER_NAMES } from '@reembed/core';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { deliveryOf, SECRET, signed } from './deliveries.fixture.ts';
import { senderOf, setupSteps } from './index.ts';
import { wordpressSnippet } from './wordpress/snippet.ts';

const AT = '2027-01-04T09:00:00.000Z';
const TIME = Date.parse(AT);
const edit = (action) => ({ action, id: '7', title: 'Tides é', at: AT });
const request = ({ headers = {}, body }, url = '/hooks/cms') => ({
  method: 'POST',
  url,
  headers,
  body: Buffer.from(typeof body === 'string' ? body : JSON.stringify(body)),
});
const parse = (name, body, headers?) => senderOf(name).parse(request({ headers, body }));
const eventsOf = (name, action) => senderOf(name).parse(request(deliveryOf(name, edit(action))));

const SIGNING = ['standard', 'payload', 'contentful', 'sanity', 'ghost'];
const MIRRORING = ['generic', 'standard', 'cloudevents', 'contentful', 'sanity', 'ghost', 'wordpress'];
const WITHOUT_EVENT_ID = ['strapi', 'directus', 'supabase', 'ghost'];

describe.each(SENDER_NAMES)('%s', (name) => {
  const sender = senderOf(name);
  const mirrors = MIRRORING.includes(name);

  test.each(['create', 'update', 'publish'])('%s names the document and its type', (action) => {
    const [event, ...others] = eventsOf(name, action);
    expect(others).toEqual([]);
    expect(event).toMatchObject({ id: '7', removed: false });
    expect(event.version).toBe(name === 'directus' ? undefined : TIME);
    expect(event.contentType).toMatch(/(^|\.)(article|post)$/);
    if (mirrors) expect(event.mirror()).toMatchObject({ action: 'put', rows: [{ fields: { title: 'Tides é' } }] });
    else expect(event.mirror).toThrow(`the ${name} sender cannot fill a mirror`);
  });

  test('a draft is never stored, and no reread waits for a version that only the draft has', () => {
    const events = eventsOf(name, 'draft');
    if (name === 'contentful' || name === 'sanity') expect(events).toEqual([]);
    // These two keep no published copy beside a draft.
    else if (name === 'ghost' || name === 'wordpress') expect(events[0].mirror()).toEqual({ action: 'delete' });
    else if (name === 'supabase' || name === 'hasura') expect(events).toMatchObject([{ id: '7', version: TIME }]);
    else expect(events.map(({ id, removed, version }) => [id, removed, version])).toEqual([['7', false, undefined]]);
    if (['generic', 'standard', 'cloudevents'].includes(name)) expect(events[0].mirror()).toBeUndefined();
  });

  test('unpublish has the document looked at again', () => {
    const [event] = eventsOf(name, 'unpublish');
    expect(event.id).toBe('7');
    if (mirrors) expect([event.version, event.mirror()]).toEqual([TIME, { action: 'delete' }]);
  });

  test('delete removes it', () => {
    const [event] = eventsOf(name, 'delete');
    expect(event).toMatchObject({ id: '7', removed: true });
    if (mirrors) expect([event.version, event.mirror()]).toEqual([TIME, { action: 'delete' }]);
  });

  test('a retry keeps its event id, and another edit has another', () => {
    const retry = request(deliveryOf(name, edit('update'), { now: Date.now() + 60_000 }));
    const [{ eventId }] = eventsOf(name, 'update');
    expect(sender.verify(retry, SECRET)).toBe(true);
    expect(sender.parse(retry)[0].eventId).toBe(eventId);
    if (WITHOUT_EVENT_ID.includes(name)) expect(eventId).toBeUndefined();
    else expect(eventsOf(name, 'publish')[0].eventId).not.toBe(eventId);
  });

  test('a forged or missing proof is refused', () => {
    const genuine = deliveryOf(name, edit('update'));
    expect(sender.verify(request(genuine), SECRET)).toBe(true);
    expect(sender.verify(request(deliveryOf(name, edit('update'), { secret: 'b'.repeat(64) })), SECRET)).toBe(false);
    const [proof] = Object.keys(genuine.headers).filter((key) => /signature|authorization/.test(key));
    for (const value of [undefined, '', 'é', genuine.headers[proof].slice(0, -2), [genuine.headers[proof]]]) {
      expect(sender.verify(request({ ...genuine, headers: { ...genuine.headers, [proof]: value } }), SECRET)).toBe(
        false,
      );
    }
  });

  if (SIGNING.includes(name))
    test('a changed body and an old or future signature are refused', () => {
      const genuine = deliveryOf(name, edit('update'));
      expect(sender.verify(request({ ...genuine, body: `${genuine.body} ` }), SECRET)).toBe(false);
      for (const hours of [-2, 2]) {
        const stale = signed(name, genuine, { now: Date.now() + hours * 3_600_000 });
        expect(sender.verify(request(stale), SECRET)).toBe(false);
      }
    });

  test.each(['', '{"title": "Secret', 'null', '"Secret"', '[7]'])('the body %j is refused, unquoted', (body) => {
    const malformed = () => parse(name, body, deliveryOf(name, edit('update')).headers);
    expect(malformed).toThrow(InputError);
    expect(malformed).not.toThrow('Secret');
  });

  test('any value in any place gives events or an InputError', async () => {
    const { headers, body } = deliveryOf(name, edit('update'));
    const keys = [...body.matchAll(/"(\w+)":/g)].map(([, key]) => key);
    const property = fc.property(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), (target, junk) => {
      const broken = JSON.parse(body, (key, value) => (key === target ? junk : value));
      try {
        for (const event of parse(name, broken, headers)) event.mirror();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('its setup steps hold the address and the secret', () => {
    const steps = setupSteps(name, { url: 'https://example.com/hooks/cms', secret: SECRET, contentTypes: ['article'] });
    expect(steps).toContain('https://example.com/hooks/cms');
    expect(steps.includes(SECRET)).toBe(name !== 'contentful');
  });
});

test.each([
  ['sanity', { 'sanity-webhook-signature': 't=1790000000000,v1=2Rr9zyQaAkY5kV9OozCjAgAYWSoQb5jhctGCI5hOy0U' }],
  [
    'ghost',
    { 'x-ghost-signature': 'sha256=6fe54b5e4a7dd8014d57a3c0beb9b2b6e5e8bf7c364de8bf61b51c8c3e8801ff, t=1790000000000' },
  ],
  [
    'standard',
    {
      'webhook-id': 'm1',
      'webhook-timestamp': '1790000000',
      'webhook-signature': 'v1,b2xk v1,UxWyhDaM6HTP8O+cQ5ipefAYexBVPb/mS/BVrpo4FDQ=',
    },
  ],
  [
    'contentful',
    {
      'x-contentful-topic': 'ContentManagement.Entry.publish',
      'x-contentful-timestamp': '1790000000000',
      'x-contentful-signed-headers': 'x-contentful-signed-headers,x-contentful-timestamp,x-contentful-topic',
      'x-contentful-signature': 'fb2869523a6ebb563da7e2fd883bb53596611ebd2ef7bd7d8a27a13e12b4a1f2',
    },
  ],
])('%s accepts a signature made by its maker’s scheme', (name, headers) => {
  vi.setSystemTime(1790000000000);
  onTestFinished(() => void vi.useRealTimers());
  const secret = name === 'standard' ? `whsec_${SECRET}` : SECRET;
  expect(senderOf(name).verify(request({ headers, body: '{"id":"é1"}' }, '/hook'), secret)).toBe(true);
});

test('a Standard Webhooks secret that is not base64 keeps all its characters', () => {
  const forged = signed('standard', deliveryOf('standard', edit('update')), { secret: 'aaaa' });
  expect(senderOf('standard').verify(request(forged), 'aaaa!?#%')).toBe(false);
});

test.each([
  ['strapi', { event: 'trigger-test', createdAt: AT }],
  ['strapi', { event: 'media.create', media: { id: 1 } }],
  ['directus', { event: 'article.items.sort', collection: 'article', item: 1, to: 2 }],
  ['standard', { type: 'webhook.ping', data: {} }],
  ['ghost', { event: 'tag.added', tag: { current: { id: '1' } } }],
  ['sanity', { _id: 'versions.spring.7', _type: 'article' }],
  ['sanity', { _id: 'image-1', _type: 'sanity.imageAsset' }],
  ['contentful', { sys: { id: '1' } }, { 'x-contentful-topic': 'ContentManagement.Asset.publish' }],
  ['wordpress', { event: 'saved', post: { id: 8, type: 'revision', status: 'inherit' } }],
])('%s finds no document in %j', (name, body, headers?) => {
  expect(parse(name, body, headers)).toEqual([]);
});

test('Directus names every key of a batch, and explains a Filter trigger', () => {
  const event = { event: 'a.items.update', collection: 'a' };
  expect(parse('directus', { ...event, keys: ['12', 13] }).map(({ id }) => id)).toEqual(['12', 13]);
  expect(() => parse('directus', event)).toThrow('must be an Action');
});

test('a changed bigint key keeps its digits and removes the old one', () => {
  const body = '{"type":"UPDATE","schema":"s","table":"t","record":{"id":9007199254740993},"old_record":{"id":7}}';
  expect(parse('supabase', body)).toMatchObject([
    { id: 7, removed: true },
    { id: '9007199254740993', removed: false },
  ]);
});

test('CloudEvents come in binary mode, in batches and with base64 data', () => {
  const headers = { 'ce-specversion': '1.0', 'ce-id': 'e1', 'ce-source': '/a', 'ce-type': 'doc.updated' };
  const [binary] = parse('cloudevents', { title: 'T' }, { ...headers, 'ce-subject': '"caf%C3%A9 %2541"' });
  expect([binary.id, binary.mirror()]).toEqual(['café %41', { action: 'put', rows: [{ fields: { title: 'T' } }] }]);
  expect(parse('cloudevents', '', { ...headers, 'ce-subject': '7' })).toMatchObject([{ id: '7' }]);

  const event = { specversion: '1.0', id: 'e1', source: '/a', type: 'doc.updated', data: { id: 1 } };
  const other = { ...event, source: '/b', data: undefined, data_base64: btoa('{"id":2}') };
  const batch = parse('cloudevents', [event, other], { 'content-type': 'Application/CloudEvents-Batch+JSON' });
  expect(batch.map(({ id }) => id)).toEqual([1, 2]);
  expect(batch[0].eventId).not.toBe(batch[1].eventId);
  expect(() => parse('cloudevents', '', { 'content-type': 'application/cloudevents+avro' })).toThrow(
    expect.objectContaining({ status: 415 }),
  );
});

test('Contentful gives a row for each locale, which falls back on the default one', () => {
  const fields = { title: { 'de-DE': 'Gezeiten', 'en-US': 'Tides' }, slug: { 'en-US': 'tides' } };
  const [event] = parse(
    'contentful',
    { sys: { id: '7' }, fields },
    { 'x-contentful-topic': 'ContentManagement.Entry.publish' },
  );
  expect(event.mirror().rows).toMatchObject([
    { variant: 'de-DE', fields: { title: 'Gezeiten', slug: 'tides', fields: { title: 'Gezeiten' }, sys: { id: '7' } } },
    { variant: 'en-US', fields: { title: 'Tides', slug: 'tides' } },
  ]);
});

test("Sanity's signed operation outranks the header", () => {
  const [event] = parse('sanity', { _id: '7', _type: 'a', op: 'update' }, { 'sanity-operation': 'delete' });
  expect(event.removed).toBe(false);
});

test.each([
  ['ghost', { post: { current: { id: '7', status: 'published', visibility: 'paid', html: 'Secret' } } }],
  ['ghost', { page: { current: { id: '7', status: 'scheduled', visibility: 'public', html: 'Secret' } } }],
  [
    'wordpress',
    { event: 'saved', post: { id: 7, type: 'post', status: 'publish', protected: true, content: 'Secret' } },
  ],
  ['generic', { id: 7, data: { status: 'Draft', title: 'Secret' } }],
  ['generic', { id: 7, data: { status: 'in stock', _status: 'draft', title: 'Secret' } }],
  ['generic', { id: 7, data: { status: 'unpublished', title: 'Secret' } }],
  ['generic', { id: 7, data: { status: 'scheduled', title: 'Secret' } }],
  ['generic', { id: 7, data: { visibility: 'private', title: 'Secret' } }],
  ['generic', { id: 7, data: { draft: true, title: 'Secret' } }],
  ['generic', { id: 7, data: { published: false, title: 'Secret' } }],
  ['standard', { type: 'post.updated', data: { id: 7, visibility: 'members', title: 'Secret' } }],
])('%s removes what is not public: %j', (name, body) => {
  expect(parse(name, body)[0].mirror()).toEqual({ action: 'delete' });
});

test.each([
  ['article.draft.deleted', undefined],
  ['article.draft.edited', undefined],
  ['entry.draft-discard', undefined],
  ['article.draft.published', 'put'],
  ['draft_order.updated', 'put'],
  ['article.deleted', 'delete'],
])('only publishing a draft changes a mirror: %s gives %s', (type, action) => {
  const [event] = parse('generic', { id: 7, type, data: { title: 'Tides', draft: false, published: true } });
  expect(event.mirror()?.action).toBe(action);
});

test('Ghost leaves out the members-only cards of a public post', () => {
  const card = (nonMember, text) =>
    `<!--kg-gated-block:begin nonMember:${nonMember} memberSegment:"status:-free" --><p>${text}</p><!--kg-gated-block:end-->`;
  const html = `<p>Open</p>${card(false, 'Secret')}${card(true, 'Join us')}`;
  const current = {
    id: '7',
    status: 'published',
    html,
    plaintext: 'Open Secret',
    excerpt: 'Secret',
    lexical: 'Secret',
  };
  const change = parse('ghost', { post: { current } })[0].mirror();
  expect(change.rows[0].fields.plaintext).toBe('Open\n\nJoin us');
  expect(JSON.stringify(change)).not.toContain('Secret');
});

test('a Ghost draft saved in the second of its publishing comes before it', () => {
  expect(eventsOf('ghost', 'draft')[0].version).toBeLessThan(eventsOf('ghost', 'publish')[0].version);
});

test('a custom sender is checked by its bearer header unless it verifies', () => {
  const bearer = request({ headers: { authorization: 'bearer s3' }, body: '' });
  expect(['s3', 's4'].map((secret) => senderOf({ parse: () => [] }).verify(bearer, secret))).toEqual([true, false]);
  expect(senderOf({ parse: () => [], verify: () => false }).verify(bearer, 's3')).toBe(false);
});

test('the WordPress page shows the snippet that init prints', async () => {
  const page = await readFile(new URL('../../../docs/cms/wordpress.md', import.meta.url), 'utf8');
  expect(page).toContain(wordpressSnippet('https://HOST/hooks/wordpress', 'SECRET', ['post', 'page']));
});
