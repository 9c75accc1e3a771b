import { ADMIN, type Story, text, UNSEEN } from '../story.ts';

const NOTICES = '/api/harbour-notices';
const node = (type: string, words: string, more = {}) => ({
  type,
  version: 1,
  ...more,
  children: [{ type: 'text', version: 1, text: words }],
});
const callout = { blockType: 'callout', heading: 'Take care', body: 'The bar dries.', reviewerRemark: UNSEEN };
const metres = {
  type: 'inlineBlock',
  version: 1,
  fields: { id: 't1', blockType: 'term', word: 'metres.', gloss: UNSEEN },
};
const body = {
  root: {
    type: 'root',
    version: 1,
    children: [
      node('heading', 'Charts', { tag: 'h2' }),
      { type: 'block', version: 2, fields: { id: 'c1', ...callout } },
      { type: 'paragraph', version: 1, children: [...node('paragraph', 'Depths are in ').children, metres] },
    ],
  },
};

const passage = (id: string, heading: string, words?: string) => ({
  id,
  blockType: 'passage',
  blockName: UNSEEN,
  heading,
  text: words,
  reviewerRemark: UNSEEN,
});
const faq = (...questions: object[]) => ({ id: 'faq', blockType: 'faqList', questions });
const columns = (left: object, right: object) => ({
  id: 'columns',
  blockType: 'columns',
  columns: [
    { id: 'left', caption: 'Left', content: [left] },
    { id: 'right', caption: 'Right', content: [right] },
  ],
});
const spring = passage('spring', 'Spring tides', 'They follow the full moon.');
const questions = faq({ question: 'When?', answer: 'Twice a day.' }, { question: 'Where?', answer: 'Everywhere.' });
const sides = columns(passage('ebb', 'Ebb', 'Out.'), passage('flood', 'Flood', 'In.'));
const english = {
  title: 'Tides',
  slug: 'tides',
  byline: 'Harbour office',
  layout: [sides, spring, questions],
  body,
  meta: { description: 'A guide to tides.', audit: UNSEEN },
  keywords: ['sea', 'moon'],
  editorNotes: UNSEEN,
  legalReview: UNSEEN,
  _status: 'published',
};
// What is left untranslated falls back to English, as it does in Payload's API.
const german = {
  title: 'Gezeiten',
  slug: 'gezeiten',
  layout: [
    columns(passage('ebb', 'Ebbe', 'Hinaus.'), passage('flood', 'Flut', 'Herein.')),
    passage('spring', 'Springflut'),
    faq({ question: 'Wann?', answer: 'Zweimal am Tag.' }),
  ],
  keywords: ['Meer'],
  _status: 'published',
};

const SIDES = text('Left', 'Ebb', 'Out.', 'Right', 'Flood', 'In.');
const SPRING = text('Spring tides', 'They follow the full moon.');
const FAQ = text('When?', 'Twice a day.', 'Where?', 'Everywhere.');
const REST = text('## Charts', 'Take care', 'The bar dries.', 'Depths are in metres.', 'A guide to tides.');
const en = (...layout: string[]): [string, string] => [
  'en',
  text('Tides', 'Harbour office', ...layout, REST, 'sea, moon'),
];
const de = (...layout: string[]): [string, string] => [
  'de',
  text('Gezeiten', 'Harbour office', ...layout, REST, 'Meer'),
];
const SEITEN = text('Left', 'Ebbe', 'Hinaus.', 'Right', 'Flut', 'Herein.');
const SPRINGFLUT = text('Springflut', 'They follow the full moon.');
const FRAGEN = text('Wann?', 'Zweimal am Tag.');

const save = (query: string, data: object) => (cms) => cms.call('PATCH', `/api/posts/${cms.ids.post}?${query}`, data);
const notice = (h1Title: string, line: string, item: string, _status: string) => ({
  h1Title,
  sections: [
    { blockType: 'box', inner: [{ blockType: 'item', text: item }] },
    { blockType: 'line', text: line },
  ],
  _status,
});
const DREDGING: [string, string] = ['en', text('Dredging', 'Until May.', 'Keep east.')];

export const payload: Story = {
  name: 'payload',
  cms: 'payload',
  commands: [['server.js']],
  env: () => ({
    REEMBED_DESCRIBE: import.meta.resolve('@reembed/presets/payload'),
    REEMBED_PLUGIN: import.meta.resolve('@reembed/cms/payload'),
  }),
  health: '/api/users/init',
  async setUp(cms) {
    cms.headers.authorization = `JWT ${(await cms.call('POST', '/api/users/first-register', ADMIN)).token}`;
  },
  tables: /^(posts|pages|notice|payload_kv|payload_migrations)/,
  sources: {
    posts: ['posts', { preset: { cms: 'payload', table: 'posts' } }],
    pages: ['pages', { preset: { cms: 'payload', table: 'pages' } }],
    'harbour-notices': ['notices', { preset: { cms: 'payload', table: 'notices' } }],
  },
  steps: [
    {
      name: 'save a new draft',
      async act(cms) {
        cms.ids.post = (await cms.call('POST', '/api/posts?draft=true', { title: UNSEEN, _status: 'draft' })).doc.id;
      },
      webhooks: 1,
    },
    { name: 'publish', act: save('', english), webhooks: 1, index: { posts: [en(SIDES, SPRING, FAQ)] } },
    { name: 'publish again', act: save('', english), webhooks: 1 },
    { name: 'autosave', act: save('draft=true&autosave=true', { title: UNSEEN, _status: 'draft' }), webhooks: 0 },
    {
      name: 'save a draft over the live version',
      act: save('draft=true', { title: UNSEEN, layout: [passage('new', UNSEEN)], _status: 'draft' }),
      webhooks: 1,
    },
    { name: 'go back to the published text', act: save('', english), webhooks: 1 },
    {
      name: 'publish a translation',
      act: save('locale=de', german),
      webhooks: 1,
      index: { posts: [de(SEITEN, SPRINGFLUT, FRAGEN), en(SIDES, SPRING, FAQ)] },
    },
    {
      name: 'publish one locale while the other has a draft',
      async act(cms) {
        await save('locale=en&draft=true', { title: UNSEEN, _status: 'draft' })(cms);
        await save('locale=de&publishSpecificLocale=de', german)(cms);
      },
      webhooks: 2,
    },
    {
      name: 'reorder the blocks',
      act: save('', { title: 'Tides', layout: [spring, sides], _status: 'published' }),
      webhooks: 1,
      index: { posts: [de(SPRINGFLUT, SEITEN), en(SPRING, SIDES)] },
    },
    { name: 'unpublish', act: save('', { _status: 'draft' }), webhooks: 1, index: { posts: [] }, free: true },
    {
      name: 'publish after that',
      act: save('', { _status: 'published' }),
      webhooks: 1,
      index: { posts: [de(SPRINGFLUT, SEITEN), en(SPRING, SIDES)] },
    },
    {
      name: 'move to the trash',
      act: save('', { deletedAt: '2027-01-01T00:00:00Z', _status: 'published' }),
      webhooks: 1,
      index: { posts: [] },
      free: true,
    },
    {
      name: 'publish one locale of a collection with a status for each',
      async act(cms) {
        const dredging = notice('Dredging', 'Keep east.', 'Until May.', 'published');
        cms.ids.notice = (await cms.call('POST', `${NOTICES}?draft=true`, { ...dredging, _status: 'draft' })).doc.id;
        await cms.call(
          'PATCH',
          `${NOTICES}/${cms.ids.notice}?locale=de&draft=true`,
          notice(UNSEEN, UNSEEN, UNSEEN, 'draft'),
        );
        await cms.call('PATCH', `${NOTICES}/${cms.ids.notice}?locale=en&publishSpecificLocale=en`, dredging);
      },
      webhooks: 3,
      index: { notices: [DREDGING] },
    },
    {
      name: 'publish its other locale',
      act: (cms) =>
        cms.call(
          'PATCH',
          `${NOTICES}/${cms.ids.notice}?locale=de&publishSpecificLocale=de`,
          notice('Baggern', 'Östlich halten.', 'Bis Mai.', 'published'),
        ),
      webhooks: 1,
      index: { notices: [['de', text('Baggern', 'Bis Mai.', 'Östlich halten.')], DREDGING] },
    },
    {
      name: 'unpublish that locale',
      act: (cms) => cms.call('PATCH', `${NOTICES}/${cms.ids.notice}?locale=de`, { h1Title: UNSEEN, _status: 'draft' }),
      webhooks: 1,
      index: { notices: [DREDGING] },
      free: true,
    },
    {
      name: 'delete',
      act: (cms) => cms.call('DELETE', `${NOTICES}/${cms.ids.notice}`),
      webhooks: 1,
      index: { notices: [] },
      free: true,
    },
    {
      name: 'save two locales of a collection with no drafts',
      async act(cms) {
        const contact = (line1: string, days: string) => ({ line1, openingHours: [{ days }] });
        const { doc } = await cms.call('POST', '/api/pages', {
          hero: [{ blockType: 'banner', headline: 'Welcome' }],
          footer: [{ blockType: 'banner', smallPrint: 'Dues apply.' }],
          contact: contact('North Quay', 'Weekdays'),
          staff: { rota: UNSEEN },
        });
        await cms.call('PATCH', `/api/pages/${doc.id}?locale=fr`, { contact: contact('Quai Nord', 'En semaine') });
      },
      webhooks: 2,
      saves: 2,
      index: {
        pages: [
          ['en', text('Welcome', 'Dues apply.', 'North Quay', 'Weekdays')],
          ['fr', text('Welcome', 'Dues apply.', 'Quai Nord', 'En semaine')],
        ],
      },
    },
  ],
};

/** The same edits must give the same index where Payload keeps blocks in JSON columns. */
export const payloadBlocksAsJson: Story = {
  ...payload,
  name: 'payload-blocks-as-json',
  env: (url) => ({ ...payload.env(url), BLOCKS_AS_JSON: 'true' }),
};
