import { writeAtomically } from '@reembed/db';
import { mirrorWrite } from '@reembed/ingest';
import { backfill, repair, verify } from '@reembed/lifecycle';
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { startBackfilled, startStocked } from '../harness/lifecycle.ts';
import { articlesConfig } from '../harness/system.ts';

const configFor = (source) =>
  articlesConfig({ source: { table: undefined, where: undefined, text: ['body'], metadata: [], ...source } });

function makeApi(count: number) {
  const entries = new Map(range(count).map((id) => [String(id), { id, body: `entry${id}` }]));
  return {
    entries,
    load: async (ids) => ids.flatMap((id) => entries.get(id) ?? []),
    async *list() {
      for (const { id } of entries.values()) yield id;
    },
    texts: () => Object.fromEntries(entries.values().map(({ id, body }) => [id, body])),
  };
}

describe('load and list', () => {
  test('are backfilled, follow webhooks, and are swept', async () => {
    const { entries, load, list, texts } = makeApi(250);
    const system = await startBackfilled({ config: configFor({ load, list }) });
    expect(await system.indexed()).toEqual(texts());

    entries
      .set('1', { id: 1, body: 'announced' })
      .set('2', { id: 2, body: 'silent' })
      .set('new', { id: 'new', body: 'new' });
    entries.delete('3');
    await system.post('cms', { id: 1 });
    await system.sweep();
    expect(await system.indexed()).toEqual(texts());
    expect([system.paid().sort(), await system.swept()]).toEqual([['announced', 'new', 'silent'], 3]);
  });

  test('with no list, verify checks what it knows and says what it could not', async () => {
    const { entries, load } = makeApi(3);
    const system = await startStocked({ config: configFor({ load }) });
    await expect(backfill(system.runtime, 'articles')).rejects.toThrow('no source.list');
    await system.post('cms', { id: 1 });
    await system.idle();
    expect(await verify(system.runtime, 'articles')).toMatchObject({
      matches: true,
      checked: 1,
      upstreamUnchecked: true,
    });
    entries.delete('1');
    expect(await verify(system.runtime, 'articles')).toMatchObject({ counts: { removed: 1 } });
  });

  test.for([
    ['nothing', () => {}, 'must give an array'],
    ['a string', () => 'abc', 'must give an array'],
    ['an entry with no id', () => [{ sys: 1 }], 'id is missing'],
  ])('a list that gives %s is an error', async ([, list, message]) => {
    const system = await startStocked({ config: configFor({ load: () => [], list }), worker: false });
    await expect(verify(system.runtime, 'articles')).rejects.toThrow(message);
  });
});

describe("a mirror's list", () => {
  async function startMirror(list) {
    const system = await startStocked({ config: configFor({ mirror: true, list }) });
    const entries = range(20).map((id) => ({
      id: String(id),
      version: 1,
      change: { action: 'put', rows: [{ fields: { body: `entry${id}` } }] },
    }));
    await writeAtomically(system.db, [mirrorWrite('articles', entries)]);
    await system.exec(`update reembed.mirror set updated_at = now() - interval '1 hour'`);
    await backfill(system.runtime, 'articles');
    return system;
  }

  test('lets the sweep catch an unpublish, and spares what is newer than the list', async () => {
    const system = await startMirror(() => range(2, 20));
    await system.exec(`update reembed.mirror set updated_at = now() + interval '1 minute' where document_id = '1'`);
    await system.sweep();
    expect(Object.keys(await system.indexed())).toEqual(range(1, 20).map(String));
    expect(await system.query(`select from reembed.mirror where rows::text like '%entry0%'`)).toHaveLength(0);
    expect(await system.swept()).toBe(1);
  });

  test('removes nothing when it skips an entry once, breaks off or comes back empty', async () => {
    let answers = [range(1, 20), range(20)];
    const system = await startMirror(function* () {
      yield* answers.shift();
    });
    await system.sweep();
    await expect(system.sweep()).rejects.toThrow('source.list failed');
    answers = [[], []];
    await system.sweep();
    expect((await system.status()).sweep.blocked).toContain('remove 20 of 20');
    expect(await system.chunks()).toHaveLength(20);
  });

  test('shows verify what upstream has that no webhook brought', async () => {
    const system = await startMirror(() => range(1, 21).map((id) => ({ id, version: id === 5 ? 2 : 1 })));
    expect(await verify(system.runtime, 'articles')).toMatchObject({
      matches: false,
      upstream: { gone: 1, behind: 2 },
    });
    expect(await repair(system.runtime, 'articles')).toMatchObject({
      matches: false,
      upstream: { gone: 0, behind: 2 },
    });
    expect(await system.chunks()).toHaveLength(19);
  });

  test('is missed by verify, which says so', async () => {
    const system = await startMirror(undefined);
    expect(await verify(system.runtime, 'articles')).toMatchObject({
      matches: true,
      checked: 20,
      upstreamUnchecked: true,
    });
  });
});
