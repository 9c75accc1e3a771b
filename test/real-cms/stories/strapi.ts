import { ADMIN, HOOK_SECRET, type Story, text, UNSEEN } from '../story.ts';

const ARTICLES = '/content-manager/collection-types/api::article.article';
const NOTICES = '/content-manager/collection-types/api::notice.notice';
const EVENTS = ['create', 'update', 'delete', 'publish', 'unpublish', 'draft-discard'];

const passage = (heading: string, body: string) => ({
  __component: 'sections.passage',
  heading,
  text: body,
  tone: 'calm',
  reviewerRemark: UNSEEN,
});
const faq = {
  __component: 'sections.faq',
  heading: 'Questions',
  questions: [
    { question: 'When is high water?', answer: 'Twice a day.' },
    { question: 'And low water?', answer: 'In between.' },
  ],
};
const spring = passage('Spring tides', 'They follow the **full moon**.');
const neap = passage('Neap tides', 'They are the weakest.');
const english = {
  title: 'Tides',
  slug: 'tides',
  byline: 'Harbour office',
  intro: '## Overview\n\nThe sea [rises](https://example.com) and falls.',
  sections: [spring, faq, neap],
  body: [
    { type: 'heading', level: 2, children: [{ type: 'text', text: 'Charts' }] },
    { type: 'paragraph', children: [{ type: 'text', text: 'Depths are in metres.' }] },
  ],
  seo: { metaDescription: 'A guide to tides.', canonicalUrl: 'https://example.com/tides' },
  editorNotes: UNSEEN,
  legalReview: UNSEEN,
  accessCode: UNSEEN,
};
const german = {
  title: 'Gezeiten',
  slug: 'gezeiten',
  byline: 'Harbour office',
  sections: [passage('Springflut', 'Bei Vollmond.')],
};

const SPRING = text('Spring tides', 'They follow the full moon.');
const NEAP = text('Neap tides', 'They are the weakest.');
const FAQ = text('Questions', 'When is high water?', 'Twice a day.', 'And low water?', 'In between.');
const en = (byline: string, ...sections: string[]): [string, string] => [
  'en',
  text(
    'Tides',
    byline,
    '## Overview',
    'The sea rises and falls.',
    ...sections,
    '## Charts',
    'Depths are in metres.',
    'A guide to tides.',
  ),
];
const de = (byline: string): [string, string] => ['de', text('Gezeiten', byline, 'Springflut', 'Bei Vollmond.')];

const publish = (locale: string, data: object) => (cms) =>
  cms.call('POST', `${ARTICLES}/${cms.ids.article}/actions/publish?locale=${locale}`, data);

export const strapi: Story = {
  name: 'strapi',
  cms: 'strapi',
  commands: [['node_modules/@strapi/strapi/bin/strapi.js', 'start']],
  // Strapi stores times in its own zone, and does not record which.
  env: () => ({ STRAPI_TELEMETRY_DISABLED: 'true', TZ: 'America/Los_Angeles' }),
  health: '/_health',
  async setUp(cms, url) {
    const { data } = await cms.call('POST', '/admin/register-admin', { ...ADMIN, firstname: 'Editor' });
    cms.headers.authorization = `Bearer ${data.token}`;
    await cms.call('POST', '/i18n/locales', { name: 'German', code: 'de', isDefault: false });
    const headers = { Authorization: `Bearer ${HOOK_SECRET}` };
    const events = EVENTS.map((event) => `entry.${event}`);
    cms.ids.hook = (await cms.call('POST', '/admin/webhooks', { name: 'Reembed', url, headers, events })).data.id;
  },
  tables: /^(articles|notices|components_|strapi_core_store_settings)/,
  rows: {
    strapi_core_store_settings: `
      select id, key, (select json_object_agg(uid, (select json_object_agg(k, v) from json_each(model) m (k, v) where k <> '__schema__'))
        from json_each(value::json) e (uid, model) where uid !~ '^(admin|plugin)::')::text as value
      from strapi_core_store_settings where key in ('strapi_content_types_schema', 'plugin_reembed_components')`,
  },
  sources: {
    'api::article.article': ['articles', { preset: { cms: 'strapi', table: 'articles' } }],
    'api::notice.notice': [
      'notices',
      { preset: { cms: 'strapi', table: 'notices_that_the_harbour_master_pins_to_the_board_6af22' } },
    ],
  },
  steps: [
    {
      name: 'press the test button',
      act: (cms) => cms.call('POST', `/admin/webhooks/${cms.ids.hook}/trigger`),
      webhooks: 1,
    },
    {
      name: 'save a new draft',
      async act(cms) {
        cms.ids.article = (
          await cms.call('POST', `${ARTICLES}?locale=en`, { ...english, title: UNSEEN })
        ).data.documentId;
      },
      webhooks: 1,
    },
    {
      name: 'publish',
      act: publish('en', english),
      webhooks: 2,
      index: { articles: [en('Harbour office', SPRING, FAQ, NEAP)] },
    },
    { name: 'publish again, under a new row id', act: publish('en', english), webhooks: 2 },
    {
      name: 'save a draft over the live version',
      act: (cms) =>
        cms.call('PUT', `${ARTICLES}/${cms.ids.article}?locale=en`, {
          ...english,
          title: UNSEEN,
          sections: [passage(UNSEEN, UNSEEN)],
        }),
      webhooks: 1,
    },
    {
      name: 'discard the draft',
      act: (cms) => cms.call('POST', `${ARTICLES}/${cms.ids.article}/actions/discard?locale=en`, {}),
      webhooks: 1,
    },
    {
      name: 'publish a translation',
      act: publish('de', german),
      webhooks: 2,
      index: { articles: [de('Harbour office'), en('Harbour office', SPRING, FAQ, NEAP)] },
    },
    {
      name: 'reorder the zone, and change a field that all locales share',
      act: publish('en', { ...english, byline: 'Pilots', sections: [neap, spring] }),
      webhooks: 2,
      index: { articles: [de('Pilots'), en('Pilots', NEAP, SPRING)] },
    },
    {
      name: 'unpublish one locale',
      act: (cms) => cms.call('POST', `${ARTICLES}/${cms.ids.article}/actions/unpublish?locale=en`, {}),
      webhooks: 1,
      index: { articles: [de('Pilots')] },
      free: true,
    },
    {
      name: 'delete every locale',
      act: (cms) => cms.call('DELETE', `${ARTICLES}/${cms.ids.article}?locale=*`),
      webhooks: 3,
      index: { articles: [] },
      free: true,
    },
    {
      name: 'save an entry of a type with no drafts and long names',
      act: (cms) =>
        cms.call('POST', NOTICES, {
          h1Title: 'Dredging',
          whatTheHarbourMasterWantsEveryVisitingSkipperToKnowBeforeMooring: 'Keep to the east.',
          questions: [{ question: 'Until when?', answer: 'May.' }],
        }),
      webhooks: 1,
      index: { notices: [[null, text('Dredging', 'Keep to the east.', 'Until when?', 'May.')]] },
    },
  ],
};
