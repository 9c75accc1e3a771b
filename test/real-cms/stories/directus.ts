import { ADMIN, type Story, text, UNSEEN } from '../story.ts';
import { createFlow, createSchema } from './directus-schema.ts';

// Directus's own entry point asks npm for a newer version first.
const CLI = 'node_modules/@directus/api/dist/cli/run.js';
const SPRING_ID = '00000000-0000-4000-8000-000000000001';
const NOTICE_ID = '00000000-0000-4000-8000-000000000002';

const editorJs = {
  blocks: [
    { type: 'header', data: { text: 'Charts', level: 2 } },
    { type: 'paragraph', data: { text: 'Depths are in <b>metres</b>.' } },
    { type: 'nestedlist', data: { style: 'unordered', items: [{ content: 'Buoys', items: [] }] } },
  ],
};
const article = {
  status: 'draft',
  translations: [
    {
      languages_code: 'en',
      title: 'Tides',
      slug: 'tides',
      body: '<h2>Overview</h2><p>The sea "rises" &amp; falls.</p>',
    },
  ],
  byline: 'Harbour office',
  blocks: [
    { collection: 'block_editor', sort: 2, item: { content: editorJs } },
    {
      collection: 'block_passage',
      sort: 1,
      item: { id: SPRING_ID, status: 'published', heading: 'Spring tides', text: 'At **full moon**.' },
    },
    { collection: 'block_passage', sort: 3, item: { status: 'draft', heading: UNSEEN } },
  ],
  questions: [{ question: 'When?', answer: 'Twice a day.', link: 'https://example.com' }],
  editor_notes: UNSEEN,
  legal_review: UNSEEN,
};

const CHARTS = text('## Charts', 'Depths are in metres.', '- Buoys');
const FULL = text('Spring tides', 'At full moon.');
const NEW = text('Spring tides', 'At new moon too.');
const en = (byline: string, ...blocks: string[]): [string, string] => [
  'en',
  text('Tides', '## Overview', 'The sea "rises" & falls.', byline, ...blocks, 'When?', 'Twice a day.'),
];
const both = (byline: string, ...blocks: string[]): [string, string][] => [
  ['de', text('Gezeiten', byline, ...blocks, 'When?', 'Twice a day.')],
  en(byline, ...blocks),
];

const cards = {
  translations: [
    { languages_code: 'en', heading: 'Services' },
    { languages_code: 'de', heading: 'Dienste' },
  ],
  cards: [
    { label: 'Water', sort: 2 },
    { label: 'Fuel', sort: 1 },
  ],
};
const page = { kicker: 'Marina', blocks: [{ collection: 'block_cards', item: cards }] };
const pages = (card: string): [string, string][] => [
  ['de', text('Marina', 'Dienste', 'Fuel', card)],
  ['en', text('Marina', 'Services', 'Fuel', card)],
];

const edit = (data: object) => (cms) => cms.call('PATCH', '/items/articles/1', data);

export const directus: Story = {
  name: 'directus',
  cms: 'directus',
  commands: [
    [CLI, 'bootstrap'],
    [CLI, 'start'],
  ],
  env: (url) => ({
    DB_CLIENT: 'pg',
    DB_CONNECTION_STRING: url,
    HOST: '127.0.0.1',
    SECRET: ADMIN.password,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    TELEMETRY: 'false',
    SERVE_APP: 'false',
    PRESSURE_LIMITER_ENABLED: 'false',
    // The default also denies this host, where the hook is.
    IMPORT_IP_DENY_LIST: '169.254.169.254',
  }),
  health: '/server/ping',
  async setUp(cms, url) {
    cms.headers.authorization = `Bearer ${(await cms.call('POST', '/auth/login', ADMIN)).data.access_token}`;
    await createSchema(cms);
    await createFlow(cms, url);
  },
  tables:
    /^(articles|block_|languages|notices|pages|directus_(collections|fields|relations|access|policies|permissions)$)/,
  sources: {
    articles: ['articles', { preset: { cms: 'directus', table: 'articles' } }],
    pages: ['pages', { preset: { cms: 'directus', table: 'pages' } }],
    notices: ['notices', { preset: { cms: 'directus', table: 'notices' } }],
  },
  steps: [
    { name: 'save a new draft', act: (cms) => cms.call('POST', '/items/articles', article), webhooks: 8 },
    {
      name: 'publish',
      act: edit({ status: 'published' }),
      webhooks: 1,
      index: { articles: [en('Harbour office', FULL, CHARTS)] },
    },
    { name: 'edit a private field', act: edit({ editor_notes: `${UNSEEN} still` }), webhooks: 1 },
    {
      name: 'save a content version, which sends nothing, then touch the item',
      async act(cms) {
        const { data } = await cms.call('POST', '/versions', { key: 'next', collection: 'articles', item: '1' });
        cms.ids.version = data.id;
        await cms.call('POST', `/versions/${data.id}/save`, { byline: UNSEEN });
        await edit({ status: 'published' })(cms);
      },
      webhooks: 1,
    },
    {
      name: 'promote the version',
      async act(cms) {
        const version = `/versions/${cms.ids.version}`;
        await cms.call('POST', `${version}/save`, { byline: 'Pilots' });
        await cms.call('POST', `${version}/promote`, {
          mainHash: (await cms.call('GET', `${version}/compare`)).data.mainHash,
        });
      },
      webhooks: 1,
      index: { articles: [en('Pilots', FULL, CHARTS)] },
    },
    {
      name: 'add a translation, with no event for the article',
      act: (cms) =>
        cms.call('POST', '/items/articles_translations', { articles_id: 1, languages_code: 'de', title: 'Gezeiten' }),
      webhooks: 1,
      index: { articles: both('Pilots', FULL, CHARTS) },
    },
    {
      name: 'edit a block on its own',
      act: (cms) => cms.call('PATCH', `/items/block_passage/${SPRING_ID}`, { text: 'At new moon too.' }),
      webhooks: 1,
      index: { articles: both('Pilots', NEW, CHARTS) },
    },
    {
      name: 'reorder the blocks',
      act: edit({ blocks: { create: [], update: [{ id: 1, sort: 0 }], delete: [] } }),
      webhooks: 2,
      index: { articles: both('Pilots', CHARTS, NEW) },
    },
    {
      name: 'close it to the public by a rule',
      act: edit({ members_only: true }),
      webhooks: 1,
      index: { articles: [] },
      free: true,
    },
    {
      name: 'open it in a batch, whose event precedes its commit',
      act: (cms) => cms.call('PATCH', '/items/articles', [{ id: 1, members_only: false }]),
      webhooks: 1,
      index: { articles: both('Pilots', CHARTS, NEW) },
    },
    {
      name: 'remove a translation',
      act: edit({ translations: { create: [], update: [], delete: [2] } }),
      webhooks: 2,
      index: { articles: [en('Pilots', CHARTS, NEW)] },
      free: true,
    },
    { name: 'unpublish', act: edit({ status: 'draft' }), webhooks: 1, index: { articles: [] }, free: true },
    {
      name: 'save an item whose status is a checkbox',
      act: (cms) => cms.call('POST', '/items/notices', { id: NOTICE_ID, published: false, title: UNSEEN, pin: UNSEEN }),
      webhooks: 1,
    },
    {
      name: 'tick it',
      act: (cms) => cms.call('PATCH', `/items/notices/${NOTICE_ID}`, { published: true, title: 'Dredging' }),
      webhooks: 1,
      index: { notices: [[null, 'Dredging']] },
    },
    {
      name: 'translate an item that holds its first language itself',
      act: (cms) =>
        cms.call('PATCH', `/items/notices/${NOTICE_ID}`, {
          translations: [{ languages_code: 'de', title: 'Baggern' }],
        }),
      webhooks: 2,
      index: {
        notices: [
          ['de', 'Baggern'],
          [null, 'Dredging'],
        ],
      },
    },
    {
      name: 'save a page whose blocks hold the translations',
      act: (cms) => cms.call('POST', '/items/pages', page),
      webhooks: 7,
      index: { pages: pages('Water') },
    },
    {
      name: 'edit a row within a block',
      act: (cms) => cms.call('PATCH', '/items/block_card/1', { label: 'Ice' }),
      webhooks: 1,
      index: { pages: pages('Ice') },
    },
    {
      name: 'delete',
      act: (cms) => cms.call('DELETE', `/items/notices/${NOTICE_ID}`),
      webhooks: 1,
      index: { notices: [] },
      free: true,
    },
  ],
};
