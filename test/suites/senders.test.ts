import { SENDER_NAMES } from '@reembed/core';
import { expect, test } from 'vitest';
import { deliveryOf, SECRET, signed } from '../../packages/cms/src/deliveries.fixture.ts';
import { EMBEDDING, QUICK, startSystem } from '../harness/system.ts';

const FROM_TABLE = ['strapi', 'directus', 'payload', 'supabase', 'hasura'];
const OLD_SECRET = 'b'.repeat(64);

function configOf(senders, hook = {}) {
  const table = { table: 'pages', text: ['title'], where: 'live' };
  const collection = (source) => ({ source, debounce: QUICK, embedding: EMBEDDING });
  return {
    collections: {
      pages: collection(table),
      mirrored: collection({ mirror: true, text: ['title'] }),
    },
    hooks: Object.fromEntries(
      senders.map((sender) => {
        const target = FROM_TABLE.includes(sender) ? 'pages' : 'mirrored';
        return [sender, { sender, secret: [SECRET, OLD_SECRET], routes: { article: target, post: target }, ...hook }];
      }),
    ),
  };
}
const setup = 'create table pages (id text primary key, title text, live boolean)';

async function start(config) {
  const system = await startSystem({ setup, config });
  const deliver = (sender, { headers, body }) => system.request('POST', `/hooks/${sender}`, body, headers);
  async function indexed() {
    await system.idle();
    const chunks = [...(await system.chunks('pages')), ...(await system.chunks('mirrored'))];
    return Object.fromEntries(chunks.map(({ id, content }) => [id, content]));
  }
  return { system, deliver, indexed };
}

test('each sender takes a document from draft to deletion', async () => {
  const { system, deliver, indexed } = await start(configOf(SENDER_NAMES));
  const everywhere = (title) => Object.fromEntries(SENDER_NAMES.map((sender) => [sender, title]));
  let second = 0;
  /** Each sender edits the document that is named after it. */
  async function edit(action, title) {
    const at = new Date(Date.UTC(2027, 0, 4, 9, 0, ++second)).toISOString();
    const live = action !== 'draft' && action !== 'unpublish';
    await system.query('delete from pages');
    for (const id of action === 'delete' ? [] : FROM_TABLE) {
      await system.query('insert into pages values ($1, $2, $3)', [id, title, live]);
    }
    const deliveries = SENDER_NAMES.map((id) => [
      id,
      deliveryOf(id, { action, id, title, at }, { path: `/hooks/${id}` }),
    ]);
    const send = async () => {
      const answers = await Promise.all(deliveries.map(([sender, delivery]) => deliver(sender, delivery)));
      expect(answers.map(({ status }) => status)).toEqual(SENDER_NAMES.map(() => 202));
    };
    await send();
    return send;
  }

  await edit('draft', 'Secret');
  expect(await indexed()).toEqual({});
  const retryCreate = await edit('create', 'First');
  expect(await indexed()).toEqual(everywhere('First'));
  await edit('update', 'Second');
  expect(await indexed()).toEqual(everywhere('Second'));

  const before = await system.stats();
  await retryCreate();
  expect(await indexed()).toEqual(everywhere('Second'));
  // Directus, Supabase and Ghost give nothing that tells a retry from another edit.
  await expect.poll(system.stats).toMatchObject({ modelCalls: before.modelCalls, duplicates: SENDER_NAMES.length - 3 });

  await edit('unpublish', 'Second');
  expect(await indexed()).toEqual({});
  await edit('publish', 'Third');
  expect(await indexed()).toEqual(everywhere('Third'));
  await edit('delete', 'Third');
  expect(await indexed()).toEqual({});
});

test('a forgery gets 401, a malformed body 400, and the old secret 202', async () => {
  const { deliver, indexed } = await start(configOf(SENDER_NAMES));
  for (const sender of SENDER_NAMES) {
    const path = `/hooks/${sender}`;
    const edit = { action: 'publish', id: '7', title: 'Forged', at: '2027-01-04T09:00:00Z' };
    const forged = deliveryOf(sender, edit, { path, secret: 'c'.repeat(64) });
    const malformed = signed(sender, { ...forged, body: '{"id": ' }, { path });
    const rotated = deliveryOf(sender, { ...edit, id: '8', title: 'Genuine' }, { path, secret: OLD_SECRET });
    const answers = await Promise.all([forged, malformed, rotated].map((delivery) => deliver(sender, delivery)));
    expect([sender, ...answers.map(({ status }) => status)]).toEqual([sender, 401, 400, 202]);
  }
  expect(await indexed()).toEqual({ 8: 'Genuine' });
});

test('pings and unrouted types are ignored, and a route can name another key', async () => {
  const routes = { docs: { collection: 'pages', parent: ['record.slug', 'old_record.slug'] } };
  const { system, deliver, indexed } = await start(configOf(['strapi', 'supabase'], { routes }));
  const send = (sender, body) => deliver(sender, signed(sender, { headers: {}, body: JSON.stringify(body) }));
  const insert = { type: 'INSERT', schema: 'public', table: 'docs', record: { slug: 'tides' }, old_record: null };
  await system.query(`insert into pages values ('tides', 'Tides', true)`);

  expect(await send('strapi', { event: 'trigger-test' })).toMatchObject({ status: 202, body: { ignored: 1 } });
  expect(await send('supabase', { ...insert, table: 'users' })).toMatchObject({ status: 202, body: { ignored: 1 } });
  expect(await indexed()).toEqual({});
  await send('supabase', insert);
  expect(await indexed()).toEqual({ tides: 'Tides' });
});

test('a custom sender verifies and parses in its own way', async () => {
  const sender = {
    verify: async ({ headers }, secret) => headers['x-key'] === secret,
    parse({ body }) {
      const fields = Object.fromEntries(new URLSearchParams(body.toString()));
      return [{ id: fields.sku, mirror: () => ({ action: 'put', rows: [{ fields }] }) }];
    },
  };
  const { deliver, indexed } = await start({
    ...configOf([]),
    hooks: { shop: { sender, collection: 'mirrored', secret: SECRET } },
  });
  const send = (key) =>
    deliver('shop', {
      headers: { 'x-key': key, 'content-type': 'application/x-www-form-urlencoded' },
      body: 'sku=a1&title=Oars',
    });
  expect([(await send('wrong')).status, (await send(SECRET)).status]).toEqual([401, 202]);
  expect(await indexed()).toEqual({ a1: 'Oars' });
});
