import { sql, writeAtomically } from '@reembed/db';
import { mirrorWrite } from '@reembed/ingest';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deliveryOf, SECRET, signed } from '../../packages/cms/src/deliveries.fixture.ts';
import { openDatabase } from '../harness/database.ts';
import { EMBEDDING, QUICK, startSystem } from '../harness/system.ts';

async function start(sender, source = {}, target = { collection: 'articles' }) {
  const config = {
    collections: {
      articles: { source: { mirror: true, text: ['title'], ...source }, debounce: QUICK, embedding: EMBEDDING },
    },
    hooks: { cms: { sender, ...target, secret: SECRET } },
  };
  const system = await startSystem({ setup: '', config });
  async function deliver({ headers, body }) {
    expect((await system.request('POST', '/hooks/cms', body, headers)).status).toBe(202);
  }
  return {
    system,
    post: (body, headers = {}) => deliver(signed(sender, { headers, body: JSON.stringify(body) })),
    edit: (action, id, title, second) =>
      deliver(deliveryOf(sender, { action, id, title, at: `2027-01-04T09:00:0${second}Z` })),
    async indexed() {
      await system.idle();
      return (await system.chunks()).map(({ id, variant, content }) =>
        [id, variant, content].filter(Boolean).join(' '),
      );
    },
    async tablesHolding(text) {
      const tables = await system.query(`select tablename from pg_tables where schemaname = 'reembed'`);
      const found = [];
      for (const { tablename } of tables) {
        const rows = await system.query(`select from reembed."${tablename}" t where t::text like $1`, [`%${text}%`]);
        if (rows.length) found.push(tablename);
      }
      return found;
    },
  };
}

test('version decides, then a delete, then arrival, however the writes are batched', async () => {
  const { db } = await openDatabase();
  const event = fc.record({ version: fc.integer({ min: 1, max: 3 }), deletes: fc.boolean() });
  const batches = fc.array(fc.array(event, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
  let run = 0;
  const property = fc.asyncProperty(batches, async (given) => {
    const id = String(run++);
    let arrivals = 0;
    const numbered = given.map((batch) => batch.map((entry) => ({ ...entry, arrival: arrivals++ })));
    const rowsOf = ({ deletes, arrival }) => (deletes ? null : [{ fields: { arrival } }]);
    for (const batch of numbered) {
      const entries = batch.map((entry) => ({
        id,
        version: entry.version,
        change: entry.deletes ? { action: 'delete' } : { action: 'put', rows: rowsOf(entry) },
      }));
      await writeAtomically(db, [mirrorWrite('articles', entries)]);
    }
    const [winner] = numbered
      .flat()
      .sort((a, b) => b.version - a.version || b.deletes - a.deletes || b.arrival - a.arrival);
    const [stored] = await db.query(sql`select version, rows from reembed.mirror where document_id = ${id}::text`);
    expect(stored).toEqual({ version: winner.version, rows: rowsOf(winner) });
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test.each(['contentful', 'sanity', 'ghost'])(
  '%s: a late event neither undoes an edit nor revives a document',
  async (sender) => {
    const { edit, indexed, tablesHolding } = await start(sender);
    await edit('update', 'edited', 'New', 2);
    await edit('publish', 'deleted', 'Doomed', 1);
    await edit('publish', 'republished', 'Back', 3);
    await edit('delete', 'unseen', 'Doomed', 2);
    await indexed();
    expect(await tablesHolding('Doomed')).toContain('mirror');
    await edit('delete', 'deleted', 'Doomed', 2);

    await edit('publish', 'edited', 'Old', 1);
    await edit('update', 'deleted', 'Doomed', 2);
    await edit('unpublish', 'republished', 'Gone', 2);
    await edit('publish', 'unseen', 'Doomed', 1);
    expect((await indexed()).map((line) => line.replace(' en-US', ''))).toEqual(['edited New', 'republished Back']);
    expect(await tablesHolding('Doomed')).toEqual([]);
  },
);

test.each(['generic', 'contentful', 'sanity'])(
  '%s: a draft is not stored, and leaves the published text',
  async (sender) => {
    const { edit, indexed, tablesHolding } = await start(sender);
    await edit('publish', '7', 'Live', 1);
    await edit('draft', '7', 'Secret', 2);
    expect(await indexed()).toEqual([expect.stringMatching(/^7 .*Live$/)]);
    expect(await tablesHolding('Secret')).toEqual([]);
  },
);

test('Ghost: publishing beats a draft of the same second, and going members-only removes the post', async () => {
  const { edit, post, indexed, tablesHolding } = await start('ghost');
  await edit('draft', '7', 'Secret', 1);
  await edit('publish', '7', 'Open', 1);
  await edit('draft', '7', 'Secret', 1);
  expect(await indexed()).toEqual(['7 Open']);

  const current = {
    id: '7',
    title: 'Secret',
    status: 'published',
    visibility: 'paid',
    updated_at: '2027-01-04T09:00:01Z',
  };
  await post({ event: 'post.published.edited', post: { current, previous: { visibility: 'public' } } });
  expect(await indexed()).toEqual([]);
  expect(await tablesHolding('Secret')).toEqual([]);
});

test('Contentful: each locale is a variant, and one that is dropped leaves the index', async () => {
  const { post, indexed } = await start('contentful', { text: ['fields.title'] });
  const publish = (title, updatedAt) =>
    post(
      { sys: { id: '7', updatedAt }, fields: { title } },
      { 'x-contentful-topic': 'ContentManagement.Entry.publish' },
    );
  await publish({ en: 'Tides', de: 'Gezeiten' }, '2027-01-04T09:00:00Z');
  expect(await indexed()).toEqual(['7 de Gezeiten', '7 en Tides']);
  await publish({ en: 'Tides' }, '2027-01-04T09:00:01Z');
  expect(await indexed()).toEqual(['7 en Tides']);
});

test('with no versions the last arrival wins, even when the text goes A, B, A', async () => {
  const { post, indexed } = await start('generic');
  for (const title of ['A', 'B', 'A']) await post({ id: 1, data: { title } });
  await post([
    { id: 2, type: 'deleted' },
    { id: 2, data: { title: 'Back\u0000' } },
  ]);
  expect(await indexed()).toEqual(['1 A', '2 Back']);
});

test("Standard Webhooks: the event's time orders data that has no version", async () => {
  const { post, indexed } = await start('standard');
  for (const [title, second] of [
    ['New', 2],
    ['Old', 1],
  ]) {
    await post(
      { type: 'article.updated', timestamp: `2027-01-04T09:00:0${second}Z`, data: { id: 7, title } },
      { 'webhook-id': title },
    );
  }
  expect(await indexed()).toEqual(['7 New']);
});

test.each([
  [
    'contentful',
    { sys: { type: 'DeletedEntry', id: 'b', deletedAt: '2027-01-04T09:00:05Z' } },
    { 'x-contentful-topic': 'ContentManagement.Entry.unpublish' },
  ],
  ['sanity', { _id: 'b' }, { 'sanity-operation': 'delete' }],
])('a removal from %s that names no type still reaches a routed collection', async (sender, body, headers) => {
  const { edit, post, indexed } = await start(sender, {}, { routes: { article: 'articles' } });
  await edit('publish', 'b', 'Gone soon', 1);
  expect(await indexed()).toHaveLength(1);
  await post(body, headers);
  expect(await indexed()).toEqual([]);
});
