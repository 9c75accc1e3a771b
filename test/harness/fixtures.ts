export const SECRET = 'hook-secret';
export const ADMIN_TOKEN = 'admin-token';
export const SEARCH_TOKEN = 'search-token';
export const DIMENSIONS = 64;

export const EMBEDDING = { model: 'test-model', dimensions: DIMENSIONS };
export const QUICK = { quiet: '50ms', maxWait: '5s', settle: '50ms' };

export const ARTICLES_TABLE = `create table articles (
  id int primary key, title text, body text, slug text, account text, status text not null default 'published',
  updated_at timestamptz not null default now()
)`;

/** One collection, `articles`, behind one generic hook, `cms`. The arguments are laid over their usual settings. */
export function articlesConfig({ source = {}, debounce = {}, embedding = {}, hook = {}, ...collection } = {}) {
  return {
    collections: {
      articles: {
        source: {
          table: 'articles',
          text: ['title', 'body'],
          metadata: ['slug'],
          where: "status = 'published'",
          ...source,
        },
        debounce: debounce.ttl ? { settle: QUICK.settle, ...debounce } : { ...QUICK, ...debounce },
        embedding: embedding && { ...EMBEDDING, ...embedding },
        ...collection,
      },
    },
    hooks: { cms: { sender: 'generic', collection: 'articles', secret: SECRET, ...hook } },
  };
}

/** About 700 characters that no other seed gives, so that it is a chunk of its own at the default size. */
export function paragraph(seed: string | number): string {
  return Array.from({ length: 14 }, (_, at) =>
    `Sentence ${at} of the passage ${seed} has these words.`.padEnd(52, ' and so on').replace(/ *$/, '.'),
  ).join(' ');
}

export const paragraphs = (...seeds: (string | number)[]) => seeds.map(paragraph).join('\n\n');
