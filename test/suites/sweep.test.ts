import { repair } from '@reembed/lifecycle';
import { expect, test } from 'vitest';
import { insertArticles, startBackfilled, startStocked } from '../harness/lifecycle.ts';
import { ARTICLES_TABLE, articlesConfig, paragraph, paragraphs } from '../harness/system.ts';

test('workers repair 3 silent edits and 3 silent deletes among 1,000, sending only the changed chunks', async () => {
  const edited = [10, 500, 990];
  const bodies = edited.map(
    (id) => `update articles set body = '${paragraphs(`${id}a`, `${id}b`, `${id}c`)}' where id = ${id}`,
  );
  const system = await startBackfilled({ setup: [ARTICLES_TABLE, insertArticles(1000), ...bodies].join(';') });
  for (const id of edited) await system.write(id, { body: paragraphs(`${id}a`, `${id}new`, `${id}c`) });
  await system.exec('delete from articles where id in (1, 2, 1000)');

  const config = articlesConfig({ sweep: { full: '300ms' } });
  await Promise.all([system.startProcess({ config }), system.startProcess({ config })]);
  await expect.poll(system.indexed, { interval: 200 }).toEqual(await system.published());
  expect(system.paid().sort()).toEqual(edited.map((id) => paragraph(`${id}new`)));
  await expect.poll(system.status).toMatchObject({ sweep: { lastAt: expect.any(Date), blocked: null } });
  expect(await system.swept()).toBe(6);
});

test('before a backfill it mends the documents that it knows, and leaves the rest alone', async () => {
  const system = await startStocked({ articles: 5, config: articlesConfig({ source: { version: 'updated_at' } }) });
  await system.save(1, { body: 'announced' });
  await system.idle();
  for (const extent of ['full', 'recent']) {
    await system.exec(`update articles set body = '${extent}', updated_at = now()`);
    await system.sweep(extent);
    expect(await system.indexed()).toEqual({ 1: `Title1${extent}` });
  }
});

test.for(['timestamptz', 'timestamp', 'date'])(
  'with a %s version, a recent sweep finds late commits, deletes and unpublishes, and skips old rows',
  async (type) => {
    const setup = `${ARTICLES_TABLE}; alter table articles alter updated_at type ${type}; ${insertArticles(20)};
      update articles set updated_at = now() - interval '9 days'`;
    const system = await startBackfilled({ setup, config: articlesConfig({ source: { version: 'updated_at' } }) });
    await system.sweep();
    await system.exec(`update articles set body = 'late', updated_at = now() - interval '5 minutes' where id = 1;
      update articles set body = 'unstamped' where id = 2;
      update articles set status = 'draft' where id = 3;
      delete from articles where id = 4;
      insert into articles (id, title) values (21, 'New')`);

    await system.sweep('recent');
    expect(await system.indexed()).toEqual({ ...(await system.published()), 2: expect.stringContaining('Thebody') });
    await system.sweep('full');
    expect(await system.indexed()).toEqual(await system.published());
  },
);

test('a scheduled post, which goes public with no write, waits an hour for a sweep and not a day', async () => {
  const setup = `${ARTICLES_TABLE}; alter table articles add publish_at timestamptz; ${insertArticles(2)};
    update articles set publish_at = now() + (id - 1) * interval '1 day'`;
  const source = { version: 'updated_at', where: 'publish_at <= now()' };
  const system = await startBackfilled({ setup, config: articlesConfig({ source, sweep: { recent: '100ms' } }) });
  await expect.poll(() => system.query('select from reembed.upkeep where recent_sweep_at is not null')).toHaveLength(1);
  expect(Object.keys(await system.indexed())).toEqual(['1']);
  await system.exec(`update articles set publish_at = now();
    update reembed.upkeep set full_sweep_at = now() - interval '61 minutes'`);
  await expect.poll(system.indexed).toEqual(await system.published());
});

test('workers run recent sweeps on a counter', async () => {
  const setup = `${ARTICLES_TABLE}; alter table articles add revision serial; ${insertArticles(5)}`;
  const config = articlesConfig({ source: { version: 'revision' }, sweep: { recent: '100ms' } });
  const system = await startBackfilled({ setup, config });
  await expect.poll(() => system.query('select from reembed.upkeep where recent_sweep_at is not null')).toHaveLength(1);
  await system.exec(`update articles set body = 'next', revision = default where id = 1`);
  await expect.poll(system.indexed).toEqual(await system.published());
});

test('a document whose webhook came is no catch, and keeps its window', async () => {
  const system = await startBackfilled({ articles: 3, config: articlesConfig({ debounce: { ttl: '1h' } }) });
  await system.save(1, { body: 'still typing' });
  await system.write(2, { body: 'silent' });
  await system.startProcess({ config: articlesConfig({ debounce: { ttl: '1h' }, sweep: { full: '100ms' } }) });
  await expect.poll(system.swept).toBe(1);
  await expect.poll(() => system.paid()).toEqual(['Title 2\n\nsilent']);
});

test('a parked document is not paid for again, until it is silently put right', async () => {
  const system = await startBackfilled({ articles: 2, config: articlesConfig({ source: { maxBytes: 200 } }) });
  await system.save(1, { body: 'long '.repeat(100) });
  await system.idle();
  await system.sweep();
  expect([await system.swept(), (await system.status()).parked, system.paid()]).toEqual([0, 1, []]);
  await system.write(1, { body: 'short' });
  await system.sweep();
  expect(await system.indexed()).toEqual(await system.published());
});

test.for([
  ['an empty restore', 'delete from articles', 'remove 50 of 50'],
  ['a changed column', `update articles set body = 'other'`, 're-embed 50 of 50'],
  ['a large import', insertArticles(200, 51), 'embed 150 new'],
])('it stops at %s, and so does a repair until it is forced', async ([, change, reason]) => {
  const system = await startBackfilled({ articles: 50 });
  const before = await system.indexed();
  await system.exec(change);
  await system.sweep();
  expect((await system.status()).sweep.blocked).toContain(reason);
  await expect(repair(system.runtime, 'articles')).rejects.toThrow(reason);
  expect([await system.indexed(), system.paid()]).toEqual([before, []]);

  expect(await repair(system.runtime, 'articles', { force: true })).toMatchObject({ matches: true });
  expect(await system.indexed()).toEqual(await system.published());
  expect((await system.status()).sweep.blocked).toBeNull();
});

test('a change to every slug is free, so it passes the guard', async () => {
  const system = await startBackfilled({ articles: 50 });
  await system.exec(`update articles set slug = 'moved'`);
  await system.sweep();
  expect(new Set((await system.chunks()).map(({ metadata }) => metadata.slug))).toEqual(new Set(['moved']));
  expect(system.paid()).toEqual([]);
});

test('a source that fails removes nothing, and the status says so until it is back', async () => {
  const system = await startBackfilled({ articles: 2 });
  await system.exec('alter table articles rename to away');
  await expect(system.sweep()).rejects.toThrow();
  expect((await system.status()).sweep.blocked).toContain('The last sweep failed');
  await system.exec('alter table away rename to articles');
  await system.sweep();
  expect((await system.status()).sweep.blocked).toBeNull();
  expect(await system.chunks()).toHaveLength(2);
});
