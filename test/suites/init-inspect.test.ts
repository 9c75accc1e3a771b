import { expect, test } from 'vitest';
import { takeProposals } from '../../packages/setup/src/init/ask.ts';
import { planTables } from '../../packages/setup/src/init/tables.ts';
import { openDatabase } from '../harness/database.ts';

async function plan(setup, options = {}) {
  const { db, exec } = await openDatabase({ migrated: false });
  await exec(setup);
  const { collections, ...rest } = await planTables(db, options, takeProposals, true);
  const [{ source }] = collections.values();
  const titles = async () => {
    const result = await exec(`select title from ${source.table} where ${source.where} order by 1`);
    return (result[0]?.rows ?? [...result]).map(({ title }) => title);
  };
  return { ...rest, source, titles };
}

const posts = (columns) => `create table posts (id serial primary key, title text, ${columns});`;

test.each([
  ['status text', `'published'`, [`'draft'`, 'null']],
  ['"postStatus" varchar(9)', `'PUBLISHED'`, [`'REVIEW'`]],
  [`state text check (state in ('idea', 'live'))`, `'live'`, [`'idea'`]],
  ['visibility text', `'public'`, [`'members'`]],
  ['review_stage text', `'published'`, [`'draft'`]],
  ['"isPublished" bool', 'true', ['false', 'null']],
  ['published smallint', '1', ['0']],
  ['published char', `'Y'`, [`'N'`]],
  ['is_draft bool', 'null', ['true']],
  ['not_deleted bool', 'true', ['false']],
  ['members_only bool', 'false', ['true']],
  ['deleted int', '0', ['1']],
  ['deleted_at timestamptz', 'null', ['now()']],
  ['"archivedAt" bigint', 'null', ['1790000000']],
  ['published_at timestamptz', `'2020-01-01'`, ['null', `'2999-01-01'`]],
  ['publish_date date', `'2020-01-01'`, ['null']],
  ['expires_at timestamptz', 'null', [`'2020-01-01'`]],
  ['post_password text', `''`, [`'open sesame'`]],
])('filters on %s', async (column, shown, hidden) => {
  const rows = [`(0, 'shown', ${shown})`, ...hidden.map((value, at) => `(${at + 1}, 'hidden', ${value})`)];
  expect(await (await plan(`${posts(column)} insert into posts values ${rows}`)).titles()).toEqual(['shown']);
});

test('filters an empty table by its types, and passes over states that say nothing of drafts', async () => {
  const { source } = await plan(`create type audience as enum ('staff', 'public');
    ${posts(`status text, visibility audience, payment_status text check (payment_status in ('due', 'paid'))`)}`);
  expect(source.where).toBe(`status = 'published' and visibility = 'public'`);
});

test('will not guess which of some unknown statuses are public', async () => {
  const setup = `${posts('status int, deleted bool')} insert into posts (status) values (0), (1)`;
  await expect(plan(setup)).rejects.toThrow(
    /posts.status .*\(0, 1\).*--where.*deleted is not true and status = 'VALUE'/,
  );
});

test("hides a translation with its parent's draft", async () => {
  const { source, titles } = await plan(`
    create table pages (id int primary key, status text);
    create table page_translations (page_id int references pages, locale text, title text, primary key (page_id, locale));
    insert into pages values (1, 'published'), (2, 'draft');
    insert into page_translations values (1, 'en', 'shown'), (2, 'en', 'hidden')`);
  expect(source).toMatchObject({ id: 'page_id', variant: 'locale' });
  expect(await titles()).toEqual(['shown']);
});

test('takes prose, once, and no secret, draft, note or setting', async () => {
  const others = [
    'password',
    '"apiKey"',
    'reset_token',
    'client_secret_text',
    'draft_body',
    'internal_notes',
    'author_email',
    'image_url',
  ];
  const { source } = await plan(`
    create table posts (id uuid primary key, body_md text, body_html text, title text, slug text, "Lede" text, category text,
      settings jsonb, org_id int, "updatedAt" timestamptz, ${others.map((name) => `${name} text default 'reads just like prose'`)});
    insert into posts values (gen_random_uuid(), 'a', '<p>a</p>', 'a', 'a', 'Three whole words', 'news', '{"a": "b c d"}')`);
  expect(source).toEqual({
    table: 'public.posts',
    id: 'id',
    text: ['title', { column: 'body_md', format: 'markdown' }, 'Lede'],
    metadata: ['title', 'slug'],
    tenant: 'org_id',
    version: 'updatedAt',
  });
});

test.each([
  ['html', 'text', '<p>Tides</p>'],
  ['markdown', 'text', '# Tides\n\nSee <b>the</b> moon<br>'],
  [undefined, 'text', '[1] says that a < b'],
  ['lexical', 'jsonb', '{"root": {"children": []}}'],
  ['prosemirror', 'text', '{"type": "doc", "content": []}'],
  ['contentful', 'json', '{"nodeType": "document", "content": []}'],
  ['portable-text', 'jsonb', '[{"_type": "block", "children": []}]'],
  ['strapi-blocks', 'jsonb', '[{"type": "paragraph", "children": []}]'],
])('recognises %s in a %s column', async (format, type, value) => {
  const { source } = await plan(`${posts(`body ${type}`)} insert into posts (body) values (null), ('${value}')`);
  expect(source.text).toEqual(['title', format ? { column: 'body', format } : 'body']);
});

test("picks the content among an application's tables, and follows Supabase's owners", async () => {
  const { source, sender, routing } = await plan(`
    create schema supabase_functions; create schema auth; create table auth.docs (id int primary key, title text, body text);
    create table users (id int primary key, name text, description text);
    create table comments (id int primary key, body text);
    create table article_versions (id int primary key, title text, body text);
    create table notes (id int primary key, user_id int references users, title text, body text);
    alter table notes enable row level security`);
  expect(source).toMatchObject({ table: 'public.notes', tenant: 'user_id' });
  expect({ sender, routing }).toEqual({ sender: 'supabase', routing: { routes: { 'public.notes': 'notes' } } });
});

test.each([
  [posts('api_token text'), { text: ['api_token'] }, /named like a secret/],
  [posts('api_token text'), { metadata: ['api_token'] }, /named like a secret/],
  [posts('body text'), { text: ['bdy'] }, /no column bdy. It has id, title, body/],
  [posts('body text'), { where: 'stauts = 1' }, /"stauts" does not exist/],
  [posts('body text'), { table: ['psots'] }, /no table or view named psots/],
  ['create table posts (site int, id int, body text, primary key (site, id))', {}, /No one column .* --id/],
  ['create table users (id int, name text)', {}, /no table that looks like content/],
])('says what is wrong %#', async (setup, options, message) => {
  await expect(plan(setup, options)).rejects.toThrow(message);
});
