import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { init, takeProposals } from '@reembed/setup/init';
import { listUpstream } from '@reembed/sources';
import { parse } from 'dotenv';
import { createJiti } from 'jiti';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deliveryOf, SECRET } from '../../packages/cms/src/deliveries.fixture.ts';
import { EMBEDDING, startSystem } from '../harness/system.ts';

const TOKEN = '0123456789abcdef0123456789';
const UPDATED = '2027-01-04T09:00:00.000Z';
/** Far below what the lists ask for, so that they must follow the pages. */
const PAGE = 2;
const after = (documents, id) => documents.filter((document) => document.id > id).slice(0, PAGE);

/** Each maker's read API, as far as a list uses it. */
const APIS = {
  contentful: {
    variables: (url) => ({ CONTENTFUL_API_URL: url, CONTENTFUL_SPACE_ID: 'space', CONTENTFUL_DELIVERY_TOKEN: TOKEN }),
    answer({ pathname, searchParams }, documents) {
      expect([pathname, searchParams.get('cursor')]).toEqual(['/spaces/space/environments/master/entries', 'true']);
      const [type, last = ''] = (searchParams.get('pageNext') ?? searchParams.get('content_type')).split('~');
      const page = after(
        documents.filter((document) => document.type === type),
        last,
      );
      const next = page.length === PAGE ? `${pathname}?pageNext=${type}~${page.at(-1).id}` : undefined;
      return {
        sys: { type: 'Array' },
        items: page.map(({ id }) => ({ sys: { type: 'Entry', id, updatedAt: UPDATED } })),
        pages: { next },
      };
    },
  },
  sanity: {
    variables: (url) => ({ SANITY_API_URL: url, SANITY_PROJECT_ID: 'project', SANITY_READ_TOKEN: TOKEN }),
    answer({ pathname, searchParams }, documents) {
      expect([pathname, searchParams.get('perspective')]).toEqual(['/v2025-02-19/data/query/production', 'published']);
      const [types, last] = ['$types', '$after'].map((name) => JSON.parse(searchParams.get(name)));
      return {
        result: after(
          documents.filter(({ type }) => types.includes(type)),
          last,
        ).map(({ id }) => ({ id, version: UPDATED })),
      };
    },
  },
  ghost: {
    variables: (url) => ({ GHOST_URL: `${url}/`, GHOST_CONTENT_API_KEY: TOKEN }),
    answer({ pathname, searchParams }, documents) {
      const [, type] = /^\/ghost\/api\/content\/(post|page)s\/$/.exec(pathname);
      const [, last] = /^visibility:public\+id:>'(\w+)'$/.exec(searchParams.get('filter'));
      const page = after(
        documents.filter((document) => document.type === type),
        last,
      );
      return { [`${type}s`]: page.map(({ id }) => ({ id, updated_at: UPDATED })), meta: {} };
    },
  },
};

async function setUp(cms, options = {}, withSdk = true) {
  const folder = mkdtempSync(join(tmpdir(), 'reembed-init-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  if (withSdk) symlinkSync(join(import.meta.dirname, '../node_modules'), join(folder, 'node_modules'));
  const configPath = join(folder, 'reembed.config.ts');
  const { report } = await init({
    configPath,
    options: { cms, ...options },
    variables: { REEMBED_WEBHOOK_SECRET: SECRET },
    ask: takeProposals,
  });
  for (const [name, value] of Object.entries({
    ...parse(readFileSync(join(folder, '.env'))),
    REEMBED_WEBHOOK_SECRET: SECRET,
  }))
    vi.stubEnv(name, value);
  return { report, config: await createJiti(import.meta.url).import(configPath, { default: true }) };
}

async function serve(cms, respond) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://mock');
    const isAllowed = request.headers.authorization === `Bearer ${TOKEN}` || url.searchParams.get('key') === TOKEN;
    const body = isAllowed && respond(url);
    response.writeHead(body ? 200 : 401, { 'content-type': 'application/json' }).end(JSON.stringify(body || {}));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  for (const [name, value] of Object.entries(APIS[cms].variables(`http://127.0.0.1:${server.address().port}`)))
    vi.stubEnv(name, value);
}

const listed = async ({ collections }) =>
  (await Array.fromAsync(listUpstream(Object.values(collections)[0].source.list))).flat();

test.each(Object.keys(APIS))(
  "%s's list gives every published document, though one is deleted meanwhile",
  async (cms) => {
    const { config } = await setUp(cms, { type: ['post', 'page'] });
    const documents = ['post', 'post', 'post', 'post', 'post', 'page', 'author'].map((type, at) => ({
      id: `a${at}`,
      type,
    }));
    await serve(cms, (url) => {
      const body = APIS[cms].answer(url, documents);
      if (documents[0].id === 'a0') documents.shift();
      return body;
    });
    expect(await listed(config)).toEqual(
      [0, 1, 2, 3, 4, 5].map((at) => ({ id: `a${at}`, version: Date.parse(UPDATED) })),
    );
  },
);

test.each(Object.keys(APIS))("%s's list fails, and is never short, with no token or a refused page", async (cms) => {
  const { config } = await setUp(cms, { type: ['post'] });
  const documents = ['a', 'b', 'c'].map((id) => ({ id, type: 'post' }));
  let pages = 0;
  await serve(cms, (url) => pages++ === 0 && APIS[cms].answer(url, documents));
  const error = await listed(config).catch((thrown) => thrown);
  expect([pages, error.message]).toEqual([2, expect.stringMatching(/^source.list failed/)]);
  expect(error.message).not.toContain(TOKEN);

  const tokenVariable = Object.keys(APIS[cms].variables('')).at(-1);
  vi.stubEnv(tokenVariable, '');
  await expect(listed(config)).rejects.toThrow(`${tokenVariable} is not set`);
});

test.each([...Object.keys(APIS), 'wordpress'])(
  'the config for %s starts with no table and no SDK, and indexes a publish',
  async (cms) => {
    const { config } = await setUp(cms, { ...EMBEDDING, type: cms === 'sanity' ? ['article'] : undefined }, false);
    const system = await startSystem({ setup: '', config });
    const { headers, body } = deliveryOf(cms, { action: 'publish', id: 'a1', title: 'Tides', at: UPDATED });
    expect(await system.post('cms', body, headers)).toMatchObject({ status: 202, body: { accepted: 1 } });
    await expect
      .poll(() => system.chunks(Object.keys(config.collections)[0]))
      .toMatchObject([{ content: expect.stringContaining('Tides') }]);
  },
);

test("WordPress's last step is the command in its recipe", async () => {
  const { report } = await setUp('wordpress');
  const recipe = readFileSync(join(import.meta.dirname, '../../docs/cms/wordpress.md'), 'utf8');
  expect(report).toContain(/^wp eval .*/m.exec(recipe)[0]);
});
