/** How a mirror asks its CMS what is published. Each pages by id or cursor: an offset skips a document after a delete. */
export interface ListFunction {
  sdk: string;
  variables: Record<string, string>;
  /** Defines `published(types)`. The SDK is imported late, so that a start does not depend on it. */
  code: string;
}

const SETTING = `function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(\`\${name} is not set\`);
  return value;
}

/** What is published now. The sweep removes from the mirror what this leaves out. */`;

export const LIST_FUNCTIONS: Partial<Record<string, ListFunction>> = {
  contentful: {
    sdk: 'contentful',
    variables: { CONTENTFUL_SPACE_ID: '', CONTENTFUL_DELIVERY_TOKEN: '', CONTENTFUL_ENVIRONMENT: 'master' },
    code: `${SETTING}
async function* published(types: string[]) {
  const { createClient } = await import('contentful');
  const api = new URL(process.env.CONTENTFUL_API_URL || 'https://cdn.contentful.com');
  const client = createClient({
    space: setting('CONTENTFUL_SPACE_ID'),
    accessToken: setting('CONTENTFUL_DELIVERY_TOKEN'),
    environment: setting('CONTENTFUL_ENVIRONMENT'),
    host: api.host,
    insecure: api.protocol === 'http:',
  });
  for (const type of types) {
    let page = await client.getEntriesWithCursor({ content_type: type, select: ['sys'], include: 0, limit: 1000 });
    for (;;) {
      for (const { sys } of page.items) yield { id: sys.id, version: sys.updatedAt };
      if (!page.pages?.next) break;
      page = await client.getEntriesWithCursor({ pageNext: page.pages.next });
    }
  }
}`,
  },

  sanity: {
    sdk: '@sanity/client',
    variables: { SANITY_PROJECT_ID: '', SANITY_READ_TOKEN: '', SANITY_DATASET: 'production' },
    code: `${SETTING}
async function* published(types: string[]) {
  const { createClient } = await import('@sanity/client');
  const client = createClient({
    projectId: setting('SANITY_PROJECT_ID'),
    dataset: setting('SANITY_DATASET'),
    // With no token a private dataset looks empty.
    token: setting('SANITY_READ_TOKEN'),
    apiVersion: '2025-02-19',
    perspective: 'published',
    useCdn: false,
    ...(process.env.SANITY_API_URL && { apiHost: process.env.SANITY_API_URL, useProjectHostname: false }),
  });
  const query = '*[_type in $types && _id > $after] | order(_id) [0...1000] { "id": _id, "version": _updatedAt }';
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: { id: string; version: string }[] = await client.fetch(query, { types, after });
    yield* page;
    after = page.at(-1)?.id;
  }
}`,
  },

  ghost: {
    sdk: '@tryghost/content-api',
    variables: { GHOST_URL: '', GHOST_CONTENT_API_KEY: '' },
    code: `${SETTING}
async function* published(types: ('post' | 'page')[]) {
  const { default: GhostContentAPI } = await import('@tryghost/content-api');
  const url = setting('GHOST_URL').replace(/\\/+$/, '');
  const api = new GhostContentAPI({ url, key: setting('GHOST_CONTENT_API_KEY'), version: 'v6.0' });
  for (const type of types) {
    for (let after: string | undefined = '0'; after !== undefined; ) {
      const page: { id: string; updated_at: string }[] = await api[\`\${type}s\`].browse({
        filter: \`visibility:public+id:>'\${after}'\`,
        fields: 'id,updated_at',
        order: 'id asc',
        limit: 100,
      });
      for (const { id, updated_at } of page) yield { id, version: updated_at };
      after = page.at(-1)?.id;
    }
  }
}`,
  },
};
