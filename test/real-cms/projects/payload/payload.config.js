import { postgresAdapter } from '@payloadcms/db-postgres';
import { BlocksFeature, lexicalEditor } from '@payloadcms/richtext-lexical';
import { buildConfig } from 'payload';

const { reembedPlugin } = await import(process.env.REEMBED_PLUGIN);

const text = (name, more) => ({ name, type: 'text', ...more });
const localized = true;
const staffOnly = { access: { read: ({ req }) => Boolean(req.user) } };
const blocks = (name, blockReferences, more) => ({ name, type: 'blocks', blocks: [], blockReferences, ...more });

const callout = { slug: 'callout', fields: [text('heading'), text('body'), text('reviewerRemark', staffOnly)] };
const term = { slug: 'term', fields: [{ type: 'row', fields: [text('word'), text('gloss', { hidden: true })] }] };

export default buildConfig({
  secret: process.env.CMS_SECRET,
  telemetry: false,
  typescript: { autoGenerate: false },
  admin: { importMap: { autoGenerate: false } },
  db: postgresAdapter({
    pool: { connectionString: process.env.CMS_DATABASE_URL },
    blocksAsJSON: process.env.BLOCKS_AS_JSON === 'true',
  }),
  editor: lexicalEditor({
    features: ({ defaultFeatures }) => [...defaultFeatures, BlocksFeature({ blocks: [callout], inlineBlocks: [term] })],
  }),
  localization: { locales: ['en', 'de', 'fr'], defaultLocale: 'en' },
  experimental: { localizeStatus: true },
  blocks: [
    {
      slug: 'passage',
      fields: [text('heading', { localized }), text('text', { localized }), text('reviewerRemark', staffOnly)],
    },
    {
      slug: 'faqList',
      fields: [{ name: 'questions', type: 'array', localized, fields: [text('question'), text('answer')] }],
    },
    {
      slug: 'columns',
      fields: [{ name: 'columns', type: 'array', fields: [text('caption'), blocks('content', ['passage'])] }],
    },
  ],
  collections: [
    { slug: 'users', auth: true, fields: [] },
    {
      slug: 'posts',
      trash: true,
      versions: { drafts: { autosave: true } },
      fields: [
        { type: 'row', fields: [text('title', { localized }), text('slug', { localized }), text('byline')] },
        blocks('layout', ['passage', 'faqList', 'columns']),
        { name: 'body', type: 'richText', localized },
        {
          type: 'tabs',
          tabs: [{ name: 'meta', fields: [text('description', { localized }), text('audit', staffOnly)] }],
        },
        text('keywords', { hasMany: true, localized }),
        text('editorNotes', { ...staffOnly, localized }),
        text('legalReview', { hidden: true }),
      ],
    },
    {
      slug: 'harbour-notices',
      dbName: 'notices',
      versions: { drafts: { localizeStatus: true } },
      fields: [
        text('h1Title', { localized }),
        {
          name: 'sections',
          type: 'blocks',
          localized,
          blocks: [
            { slug: 'line', dbName: 'notice_lines', fields: [text('text')] },
            {
              slug: 'box',
              fields: [{ name: 'inner', type: 'blocks', blocks: [{ slug: 'item', fields: [text('text')] }] }],
            },
          ],
        },
      ],
    },
    {
      slug: 'pages',
      fields: [
        // One slug for two different blocks, which Payload keeps in numbered tables.
        { name: 'hero', type: 'blocks', blocks: [{ slug: 'banner', fields: [text('headline')] }] },
        { name: 'footer', type: 'blocks', blocks: [{ slug: 'banner', fields: [text('smallPrint')] }] },
        {
          name: 'contact',
          type: 'group',
          localized,
          fields: [text('line1'), { name: 'openingHours', type: 'array', fields: [text('days')] }],
        },
        { name: 'staff', type: 'group', ...staffOnly, fields: [text('rota')] },
      ],
    },
  ],
  onInit: (await import(process.env.REEMBED_DESCRIBE)).describePayload,
  plugins: [reembedPlugin({ url: process.env.HOOK_URL, secret: process.env.HOOK_SECRET })],
});
