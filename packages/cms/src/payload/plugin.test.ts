import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reembedPlugin } from './plugin.ts';
import { payload } from './sender.ts';

const secret = 'not base64!';

async function setUp(options = {}) {
  const hook = { status: 202, tries: 0, events: [] };
  const server = createServer(async (incoming, response) => {
    const request = { method: 'POST', url: incoming.url, headers: incoming.headers, body: await buffer(incoming) };
    const status = payload.verify(request, secret) ? hook.status : 401;
    hook.tries++;
    if (status === 202) hook.events.push(...payload.parse(request));
    if (status) response.writeHead(status).end();
    else response.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  const ownHook = () => {};
  const url = `http://127.0.0.1:${server.address().port}/hooks/payload`;
  const { collections } = reembedPlugin({ url, secret, ...options })({
    collections: [{ slug: 'posts', hooks: { afterChange: [ownHook] } }, { slug: 'users' }],
  });
  const warn = vi.fn();
  const req = { payload: { logger: { warn } } };
  const save = (doc, request = {}) =>
    collections[0].hooks.afterChange[1]({ doc, operation: 'update', req: { ...req, ...request } });
  const remove = (id) => collections[0].hooks.afterDelete[0]({ id, doc: { id }, req });
  return { hook, collections, ownHook, warn, save, remove };
}

test('reports saves, trashings and deletes before they return, with no content', async () => {
  const { hook, save, remove } = await setUp();
  expect(
    await save({ id: 1, title: 'Secret', _status: 'published', updatedAt: '2027-01-04T09:00:00Z' }),
  ).toBeUndefined();
  await save({ id: 2, deletedAt: '2027-01-04T09:00:00Z' });
  await remove(3);
  expect(hook.events).toMatchObject([
    { id: 1, contentType: 'posts', removed: false, version: Date.parse('2027-01-04T09:00:00Z') },
    { id: 2, removed: true },
    { id: 3, removed: true },
  ]);
  expect(JSON.stringify(hook.events)).not.toContain('Secret');
});

test("keeps the project's hooks and leaves other collections alone", async () => {
  const { collections, ownHook } = await setUp({ collections: ['posts'] });
  expect(collections[0].hooks.afterChange[0]).toBe(ownHook);
  expect(collections[1]).toEqual({ slug: 'users' });
});

test('skips an autosave, but not what it does to another document', async () => {
  const { hook, save } = await setUp();
  const autosave = { query: { autosave: 'true' }, routeParams: { collection: 'posts', id: '1' } };
  await save({ id: 1, _status: 'draft' }, autosave);
  await save({ id: 2, _status: 'draft' }, autosave);
  expect(hook.events.map(({ id }) => id)).toEqual([2]);
});

test.each([503, 401, 0])(
  'saves go on through an outage (%i), and each document is then reported once',
  async (status) => {
    const { hook, save, warn } = await setUp();
    hook.status = status;
    for (const id of [1, 2, 1, 2, 3]) await save({ id });
    expect(hook.tries).toBe(1);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('will retry'));
    hook.status = 202;
    await expect.poll(() => hook.events.map(({ id }) => id)).toEqual([1, 2, 3]);
  },
);

test('an event that is refused for good holds up no other', async () => {
  const { hook, save, warn } = await setUp();
  hook.status = 400;
  await save({ id: 'bad' });
  hook.status = 202;
  await save({ id: 2 });
  expect(hook.events.map(({ id }) => id)).toEqual([2]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('dropped'));
});

test('wrong options stop the start', async () => {
  await expect(setUp({ secret: undefined })).rejects.toThrow('secret is missing');
  await expect(setUp({ url: 'localhost:4680/hooks/payload' })).rejects.toThrow('url must be');
  await expect(setUp({ collections: ['post'] })).rejects.toThrow('no collection "post". There are posts, users');
});
