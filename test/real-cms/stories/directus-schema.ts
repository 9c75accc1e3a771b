import { type Editor, HOOK_SECRET } from '../story.ts';

const serial = {
  field: 'id',
  type: 'integer',
  meta: { hidden: true },
  schema: { is_primary_key: true, has_auto_increment: true },
};
const uuid = { field: 'id', type: 'uuid', meta: { hidden: true, special: ['uuid'] }, schema: { is_primary_key: true } };
const field = (name: string, type: string, meta = {}) => ({ field: name, type, meta });
const input = (name: string, meta = {}) => field(name, 'string', { interface: 'input', ...meta });
const alias = (name: string, special: string) => field(name, 'alias', { special: [special] });
const link = (name: string, type: string) => field(name, type, { hidden: true });
const json = (name: string, editor: string) => field(name, 'json', { interface: editor, special: ['cast-json'] });
const status = field('status', 'string', {
  interface: 'select-dropdown',
  options: { choices: ['published', 'draft', 'archived'].map((value) => ({ text: value, value })) },
});
const translation = (parent: string, type: string, ...fields: object[]) => [
  serial,
  link(parent, type),
  link('languages_code', 'string'),
  ...fields,
];
const junction = (parent: string) => [
  serial,
  link(parent, 'integer'),
  link('item', 'string'),
  link('collection', 'string'),
  link('sort', 'integer'),
];

const COLLECTIONS = {
  languages: [{ field: 'code', type: 'string', schema: { is_primary_key: true } }],
  articles: [
    serial,
    status,
    field('date_updated', 'timestamp', { special: ['date-updated'], hidden: true }),
    field('members_only', 'boolean'),
    alias('translations', 'translations'),
    input('byline'),
    alias('blocks', 'm2a'),
    json('questions', 'list'),
    input('editor_notes'),
    input('legal_review', { hidden: true }),
  ],
  articles_translations: translation(
    'articles_id',
    'integer',
    input('title'),
    input('slug', { options: { slug: true } }),
    field('body', 'text', { interface: 'input-rich-text-html' }),
  ),
  articles_blocks: junction('articles_id'),
  block_passage: [uuid, status, input('heading'), field('text', 'text', { interface: 'input-rich-text-md' })],
  block_editor: [serial, json('content', 'input-block-editor')],
  notices: [
    uuid,
    field('published', 'boolean'),
    input('title'),
    alias('translations', 'translations'),
    input('pin', { options: { masked: true } }),
  ],
  notices_translations: translation('notices_id', 'uuid', input('title')),
  pages: [
    serial,
    field('top', 'alias', { special: ['alias', 'no-data', 'group'] }),
    alias('blocks', 'm2a'),
    input('kicker', { group: 'top' }),
  ],
  pages_blocks: junction('pages_id'),
  block_cards: [serial, alias('translations', 'translations'), alias('cards', 'o2m')],
  block_cards_translations: translation('block_cards_id', 'integer', input('heading')),
  block_card: [serial, link('block_cards_id', 'integer'), link('sort', 'integer'), input('label')],
};

const toParent = (collection: string, parent: string, meta: object) => ({
  collection,
  field: `${parent}_id`,
  related_collection: parent,
  meta,
  schema: { on_delete: 'SET NULL' },
});
const translationsOf = (parent: string, collection = `${parent}_translations`) => [
  toParent(collection, parent, { one_field: 'translations', junction_field: 'languages_code' }),
  { collection, field: 'languages_code', related_collection: 'languages', meta: { junction_field: `${parent}_id` } },
];
const blocksOf = (parent: string, one_allowed_collections: string[], collection = `${parent}_blocks`) => [
  toParent(collection, parent, { one_field: 'blocks', junction_field: 'item', sort_field: 'sort' }),
  {
    collection,
    field: 'item',
    meta: { one_allowed_collections, one_collection_field: 'collection', junction_field: `${parent}_id` },
  },
];
const RELATIONS = [
  ...['articles', 'notices', 'block_cards'].flatMap((parent) => translationsOf(parent)),
  ...blocksOf('articles', ['block_passage', 'block_editor']),
  ...blocksOf('pages', ['block_cards']),
  toParent('block_card', 'block_cards', { one_field: 'cards', sort_field: 'sort' }),
];

/** The public may read all of an article but `editor_notes`, and may not read notices or pages. */
const PUBLIC = [
  {
    collection: 'articles',
    fields: ['id', 'status', 'translations', 'byline', 'blocks', 'questions', 'legal_review'],
    permissions: { _and: [{ _or: [{ members_only: { _null: true } }, { members_only: { _eq: false } }] }] },
  },
  {
    collection: 'articles_translations',
    fields: ['*'],
    permissions: { articles_id: { status: { _in: ['published'] } } },
  },
  ...['articles_blocks', 'block_passage', 'block_editor'].map((collection) => ({ collection, fields: ['*'] })),
];

export async function createSchema(cms: Editor) {
  for (const [collection, fields] of Object.entries(COLLECTIONS)) {
    await cms.call('POST', '/collections', { collection, fields, schema: {}, meta: { versioning: true } });
  }
  for (const relation of RELATIONS) await cms.call('POST', '/relations', relation);
  await cms.call('POST', '/items/languages', [{ code: 'en' }, { code: 'de' }]);
  const [{ policy }] = (await cms.call('GET', '/access?filter[role][_null]=true&filter[user][_null]=true')).data;
  await cms.call(
    'POST',
    '/permissions',
    PUBLIC.map((permission) => ({ ...permission, policy, action: 'read' })),
  );
}

export async function createFlow(cms: Editor, url: string) {
  const scope = ['items.create', 'items.update', 'items.delete'];
  const options = { type: 'action', scope, collections: Object.keys(COLLECTIONS) };
  const flow = (await cms.call('POST', '/flows', { name: 'Reembed', trigger: 'event', status: 'active', options })).data
    .id;
  const headers = [{ header: 'Authorization', value: `Bearer ${HOOK_SECRET}` }];
  const { data } = await cms.call('POST', '/operations', {
    flow,
    key: 'reembed',
    type: 'request',
    position_x: 19,
    position_y: 1,
    options: { method: 'POST', url, headers, body: '{{$trigger}}' },
  });
  await cms.call('PATCH', `/flows/${flow}`, { operation: data.id });
}
