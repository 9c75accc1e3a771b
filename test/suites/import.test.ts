import { dirname } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runImport } from '../../apps/cli/src/import/run.ts';
import {
  AT,
  contentfulExport,
  ghostExport,
  jsonLines,
  sanityExport,
  saved,
} from '../../packages/cms/src/exports.fixture.ts';
import { services } from '../harness/database.ts';
import { EMBEDDING, QUICK, SECRET, startSystem } from '../harness/system.ts';

const config = {
  collections: {
    posts: { source: { mirror: true, text: ['title'] }, debounce: QUICK, embedding: { ...EMBEDDING, price: 100 } },
  },
  hooks: { cms: { routes: { post: 'posts' }, secret: SECRET } },
};
const numbered = (length) => Array.from({ length }, (_, id) => ({ id, title: `Post ${id}`, updatedAt: AT }));

async function start(options = {}) {
  const system = await startSystem({ setup: '', config, ...options });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return {
    system,
    async load(content, flags = {}) {
      log.mockClear();
      await runImport(system.runtime, 'posts', await saved(content), { yes: true, ...flags });
      return log.mock.calls.join('\n');
    },
    async send(id, updatedAt, title?) {
      const event = { id, updatedAt, type: title ? 'post.updated' : 'post.deleted', data: { title } };
      expect((await system.post('cms', event)).body).toMatchObject({ accepted: 1 });
    },
    async indexed() {
      await system.idle();
      return Object.fromEntries((await system.chunks('posts')).map(({ id, content }) => [id, content]));
    },
    mirror: async () => JSON.stringify(await system.query('select document_id, rows from reembed.mirror order by 1')),
  };
}

test('each kind of export is indexed, without its drafts or unrouted types, and a second import is free', async () => {
  const { system, load, indexed, mirror } = await start();
  const files = [
    ghostExport([
      { id: 'g', title: 'Ghost' },
      { id: 'g2', title: 'Secret', status: 'draft' },
      { id: 'g3', title: 'Secret', visibility: 'paid' },
    ]),
    contentfulExport([
      { id: 'c', title: 'Contentful' },
      { id: 'c2', title: 'Secret', sys: { version: 9 } },
    ]),
    await sanityExport([
      { _id: 's', title: 'Sanity' },
      { _id: 'drafts.s', title: 'Secret' },
      { _id: 's2', _type: 'author', title: 'Secret' },
    ]),
    jsonLines([
      { id: 'j', title: 'Lines' },
      { id: 'j2', title: 'Secret', status: 'draft' },
    ]),
  ];
  for (const file of files) expect(await load(file)).toContain('Imported 1 document');
  const expected = { g: 'Ghost', c: 'Contentful', s: 'Sanity', j: 'Lines' };
  expect(await indexed()).toEqual(expected);
  expect(await mirror()).not.toContain('Secret');

  await expect.poll(async () => (await system.stats()).modelCalls).toBeGreaterThan(0);
  const { modelCalls } = await system.stats();
  for (const file of files) await load(file);
  expect(await indexed()).toEqual(expected);
  expect(await system.stats()).toMatchObject({ modelCalls });
});

test('an old export neither undoes an edit, revives a post, nor prunes a newer one', async () => {
  const { load, send, indexed } = await start();
  await send('edited', '2026-03-03', 'New');
  await send('deleted', AT);
  await send('newer', '2026-03-03', 'Newer');
  await send('stale', '2026-02-01', 'Stale');
  await send('hidden', '2026-02-01', 'Was public');
  const posts = [
    { id: 'edited', title: 'Old' },
    { id: 'deleted', title: 'Old' },
    { id: 'hidden', status: 'draft' },
  ];
  const output = await load(ghostExport(posts, Date.parse('2026-03-02')), { prune: true });
  expect(output).toContain('and removed 1');
  expect(await indexed()).toEqual({ edited: 'New', newer: 'Newer' });
});

test('only --prune removes, a late event does not undo it, and the right file does', async () => {
  const { load, send, indexed, mirror } = await start();
  await load(jsonLines(numbered(3)));
  await load(jsonLines(numbered(1)));
  expect(Object.keys(await indexed())).toEqual(['0', '1', '2']);
  await load(jsonLines(numbered(1)), { prune: true });
  await send(1, '2026-02-01', 'Late');
  expect(await indexed()).toEqual({ 0: 'Post 0' });
  expect(await mirror()).not.toMatch(/Post [12]|Late/);
  await load(jsonLines(numbered(3)));
  expect(Object.keys(await indexed())).toEqual(['0', '1', '2']);
});

test('pruning spares a Contentful entry of which the file has only a draft', async () => {
  const { load, indexed } = await start();
  await load(contentfulExport([{ id: 'a', title: 'Live' }]));
  expect(await load(contentfulExport([{ id: 'a', title: 'Secret', sys: { version: 9 } }]), { prune: true })).toContain(
    '--delivery-token',
  );
  expect(await indexed()).toEqual({ a: 'Live' });
});

test('a cut, empty or wrong file changes nothing, and nor does a dry run', async () => {
  const { load, mirror } = await start({ worker: false });
  await load(jsonLines(numbered(1200)));
  const before = await mirror();
  const edited = numbered(1200).map((post) => ({ ...post, title: 'Edited!!' }));
  for (const [content, cause] of [
    [jsonLines(edited).slice(0, -9), 'line 1200: not valid JSON'],
    [jsonLines(edited.slice(0, 500)), "lacks 700 of the mirror's 1,200"],
    [ghostExport(edited).slice(0, -3), 'cut short'],
    [ghostExport([{ id: 'other', title: 'Another site' }]), 'lacks 1,200'],
    ['', 'no documents'],
    ['{\n"name": "package"\n}', 'no documents'],
    [
      jsonLines(edited.map(({ id }) => ({ id, name: 'A customer' }))),
      'no document has text in title. The first has id, name',
    ],
    [jsonLines([{ _id: '1', _type: 'author', title: 'A' }]), 'none of its types is routed'],
  ]) {
    await expect(load(content, { prune: true })).rejects.toThrow(cause);
  }
  expect(await load(jsonLines(edited), { dryRun: true })).toContain('about 2,400 tokens ($0.2400)');
  expect(await mirror()).toBe(before);
  expect(await load(jsonLines(edited.slice(0, 500)), { prune: true, force: true })).toContain('removed 700');
});

test.each(['mirror', 'ledger'])('when the write to the %s fails, the other is undone', async (table) => {
  const { system, load } = await start({ worker: false });
  await system.exec(`alter table reembed.${table} add check (document_id <> '600')`);
  await expect(load(jsonLines(numbered(700)))).rejects.toThrow('check constraint');
  const counts = await system.query(
    'select (select count(*) from reembed.mirror) as mirror, (select count(*) from reembed.ledger) as ledger',
  );
  expect([...counts]).toEqual([{ mirror: 500, ledger: 500 }]);
});

test.runIf(services)('with no terminal, the command gives the cost and goes ahead', async () => {
  const { system, indexed } = await start();
  const cwd = dirname(await saved(`export default ${JSON.stringify(config)}`, 'reembed.config.ts'));
  const main = `${import.meta.dirname}/../../apps/cli/src/main.ts`;
  const { stdout } = await execa('node', [main, 'import', 'posts', await saved(jsonLines(numbered(2)))], {
    cwd,
    env: system.variables,
  });
  expect(stdout).toContain('about 4 tokens');
  expect(await indexed()).toEqual({ 0: 'Post 0', 1: 'Post 1' });
});
