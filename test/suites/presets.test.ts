import { createHash } from 'node:crypto';
import { parseConfig } from '@reembed/core';
import { queryOne, sql } from '@reembed/db';
import { detectCms } from '@reembed/presets';
import { openSource } from '@reembed/sources';
import { mapValues, pickBy, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { loadRecording, rowsScript } from '../real-cms/recording.ts';
import { STORIES } from '../real-cms/stories/index.ts';
import { UNSEEN } from '../real-cms/story.ts';

/** A CMS's recorded tables as they were after its first publish. */
async function published(name) {
  const story = STORIES.find((entry) => entry.name === name);
  const { setup, steps } = await loadRecording(story);
  const rows = Object.assign(
    {},
    ...steps.slice(0, steps.findIndex((step) => step.name === 'publish') + 1).map((step) => step.changed),
  );
  const { db, exec } = await openDatabase({ migrated: false });
  await exec(setup + rowsScript(rows));
  const [[, { preset }]] = Object.values(story.sources).filter(([collection]) => rows[collection]);
  const id = String(rows[preset.table][0].document_id ?? rows[preset.table][0].id);

  function open({ preset: more, ...source } = {}, sourceDb = db) {
    const { collections } = parseConfig({
      collections: { c: { source: { preset: { ...preset, ...more }, ...source } } },
    });
    return openSource('c', collections.get('c'), { db, sourceDb });
  }
  const read = async (source) => (await open(source).read([id], [])).get(id).rows;
  const text = async (source) => (await read(source)).map((row) => row.text).join();
  return { db, exec, rows, id, table: preset.table, open, read, text };
}

describe.for(['strapi', 'payload', 'directus'])('%s', (name) => {
  test('keeps paragraphs and headings, with the title and slug as metadata', async () => {
    const [row, ...others] = await (await published(name)).read();
    expect(others).toEqual([]);
    const { index } = STORIES.find((story) => story.name === name).steps.find((step) => step.name === 'publish');
    expect([[row.variant, row.text]]).toEqual(Object.values(index)[0]);
    expect(JSON.parse(row.metadata)).toEqual({ title: 'Tides', slug: 'tides' });
  });

  test('takes text, where and exclude, and refuses what is private or unknown', async () => {
    const { text, read } = await published(name);
    expect(await text({ text: ['byline', 'title'] })).toBe('Harbour office\n\nTides');
    expect(await read({ where: "title = 'Tides'" })).toHaveLength(1);
    expect(await read({ where: "title <> 'Tides'" })).toEqual([]);
    const cut = await text({ preset: { exclude: ['heading'] } });
    expect(cut).toContain('full moon');
    expect(cut).not.toContain('Spring tides');
    for (const field of ['editorNotes', 'legal_review'])
      await expect(text({ text: [field] })).rejects.toThrow('is private');
    await expect(text({ text: ['titel'] })).rejects.toThrow(/no field "titel".*title/);
    await expect(text({ preset: { table: 'nothing' } })).rejects.toThrow('no table "nothing"');
  });

  test('reads a CMS in a schema that is not on the search path', async () => {
    const { db, exec, text, table } = await published(name);
    const before = await text();
    await exec('alter schema public rename to "My CMS"; create schema public');
    expect((await detectCms(db)).contentTypes.map((type) => type.table)).toContain(`My CMS.${table}`);
    expect(await text({ preset: { table: `My CMS.${table}` } })).toBe(before);
  });

  test('rereads one of a thousand documents without scanning the others', async () => {
    const { db, exec, rows, id, open } = await published(name);
    const content = pickBy(rows, (_, table) => !/^(strapi|payload|directus)_/.test(table));
    await exec(rowsScript(mapValues(content, (all) => range(1000).flatMap((n) => all.map((row) => copy(row, n))))));
    // As the recipe says: Directus makes no index on a foreign key.
    if (name === 'directus')
      await exec('create index on articles_translations (articles_id); create index on articles_blocks (articles_id)');
    await exec('analyze');

    const visited = sql`select sum(seq_tup_read + idx_tup_fetch)::int as rows from pg_stat_xact_user_tables`;
    await db.transaction(async (transaction) => {
      const source = open({}, transaction);
      await source.keyType();
      const before = await queryOne(transaction, visited);
      expect((await source.read([id], [])).get(id).rows).toHaveLength(1);
      const count = (await queryOne(transaction, visited)).rows - before.rows;
      expect(count).toBeGreaterThan(0);
      expect(count).toBeLessThan(200);
    });
  });
});

/** The row as part of the nth copy of its document. */
function copy(row, n) {
  return mapValues(row, (value, column) => {
    if (n === 0 || !/(^|_)id$|^item$/.test(column)) return value;
    if (/^\d+$/.test(value)) return Number(value) + n * 1000;
    return createHash('md5').update(`${value}${n}`).digest('hex');
  });
}

test('finds no CMS in a plain database', async () => {
  expect(await detectCms((await openDatabase()).db)).toBeUndefined();
});

test('Strapi: reads no component until it knows which fields are private', async () => {
  const { exec, text } = await published('strapi');
  await exec(`delete from strapi_core_store_settings where key = 'plugin_reembed_components'`);
  await expect(text()).rejects.toThrow(/"sections.passage" are private.*strapi\.components/s);
  expect(await text({ text: ['title'] })).toBe('Tides');
  expect(await text({ preset: { exclude: ['sections', 'seo'] } })).toContain('Depths');
});

test('Payload: lists collections before the plugin has run, but reads none', async () => {
  const { db, exec, text } = await published('payload');
  await expect(text({ preset: { table: 'posts_locales' } })).rejects.toThrow('Payload has posts, notices, pages');
  await exec('delete from payload_kv');
  expect((await detectCms(db)).contentTypes.map(({ table }) => table)).toEqual(['notices', 'pages', 'posts']);
  await expect(text()).rejects.toThrow('Add the plugin');
});

test('Payload: follows a migration that is ahead of the description, or behind it', async () => {
  const { exec, text } = await published('payload');
  await exec(
    `alter table posts drop byline, add remark varchar default '${UNSEEN}'; drop table posts_blocks_faq_list cascade`,
  );
  const migrated = await text();
  expect(migrated).toContain('Spring tides');
  expect(migrated).not.toMatch(new RegExp(`${UNSEEN}|Harbour office|Twice a day`));
});

test('Directus: follows the read rule of a policy', async () => {
  const { exec, read, text } = await published('directus');
  const withRule = async (rule, source) => {
    await exec(
      `update directus_permissions set permissions = $r$${JSON.stringify(rule)}$r$ where collection = 'articles'`,
    );
    return (await read(source)).length;
  };
  expect(await withRule({ date_updated: { _lte: '$NOW' } })).toBe(1);
  expect(await withRule({ date_updated: { _gt: '$NOW' } })).toBe(0);
  expect(await withRule({ byline: { _nin: ["O'Brien", 'Harbour office'] } })).toBe(0);
  expect(await withRule({ byline: { _neq: "O'Brien", _nnull: true } })).toBe(1);
  await expect(withRule({ byline: { _eq: '$CURRENT_USER' } })).rejects.toThrow('uses $CURRENT_USER');
  await expect(withRule({ byline: { _regex: '^H' } })).rejects.toThrow('uses _regex');
  expect(await withRule({ byline: { _regex: '^H' } }, { preset: { policy: false } })).toBe(1);

  await exec(`update directus_permissions set permissions = null; delete from directus_permissions where collection = 'block_passage';
    update directus_policies set name = 'Website' where not admin_access; delete from directus_access`);
  const site = await text({ preset: { policy: 'Website' } });
  expect(site).toContain('Charts');
  expect(site).not.toMatch(new RegExp(`${UNSEEN}|Spring tides`));
  await expect(text({ preset: { policy: 'Intranet' } })).rejects.toThrow('no policy named "Intranet"');
});

test('Directus: asks which statuses are public where none is "published"', async () => {
  const { exec, read } = await published('directus');
  await exec(`update directus_fields set options = '{"choices":[{"value":"live"},{"value":"wip"}]}'
    where collection = 'articles' and field = 'status'; update articles set status = 'live'; update directus_permissions set permissions = null`);
  await expect(read()).rejects.toThrow('articles.status is one of live, wip');
  expect(await read({ preset: { published: ['live', 'published'] } })).toHaveLength(1);
  expect(await read({ preset: { published: ['wip', 'published'] } })).toEqual([]);
});
