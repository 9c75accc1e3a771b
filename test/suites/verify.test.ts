import { repair, verify } from '@reembed/lifecycle';
import { expect, test } from 'vitest';
import { startBackfilled } from '../harness/lifecycle.ts';
import { articlesConfig, paragraph, paragraphs } from '../harness/system.ts';

const NONE = { missing: 0, stale: 0, removed: 0, damaged: 0, pending: 0, parked: 0 };

test('verify names each kind of drift and changes nothing; a repair mends them', async () => {
  const system = await startBackfilled({ articles: 30 });
  expect(await verify(system.runtime, 'articles')).toMatchObject({ matches: true, checked: 30, counts: NONE });
  await system.exec(`update articles set body = 'edited' where id = 1;
    update articles set slug = 'moved' where id = 2;
    update articles set title = '', body = ' ' where id = 3;
    update articles set status = 'draft' where id = 4;
    insert into articles (id, title) values (31, 'New'), (32, null)`);

  const before = await system.chunks();
  const counts = { ...NONE, stale: 2, removed: 2, missing: 1 };
  expect(await verify(system.runtime, 'articles')).toMatchObject({ matches: false, counts });
  expect([await system.chunks(), system.paid()]).toEqual([before, []]);

  expect(await repair(system.runtime, 'articles')).toMatchObject({ matches: true, mended: 5 });
  expect(system.paid().sort()).toEqual(['New', 'Title 1\n\nedited']);
});

test.for([undefined, 'title'])('rows changed by hand are found and mended, with prefix %s', async (prefix) => {
  const config = articlesConfig({ source: { text: ['body'] }, chunking: { prefix } });
  const system = await startBackfilled({ articles: 5, config });
  await system.save(1, { title: 'Ünï', body: paragraphs('a', 'b', 'c') });
  await system.idle();
  const before = await system.chunks();
  system.provider.calls.length = 0;
  await system.exec(`delete from reembed.chunks_1 where content like '%passage b%';
    update reembed.chunks_1 set content = 'defaced' where content like '%article 2 %';
    update reembed.documents_1 set metadata = '{}' where document_id = '3';
    delete from reembed.documents_1 where document_id = '4'`);

  expect(await verify(system.runtime, 'articles')).toMatchObject({ counts: { ...NONE, damaged: 3, missing: 1 } });
  expect(await repair(system.runtime, 'articles')).toMatchObject({ matches: true });
  expect(await system.chunks()).toEqual(before);
  expect(system.paid()).toHaveLength(3);
  expect(system.paid()).toContain((prefix ? 'Ünï\n\n' : '') + paragraph('b'));
});

test('verify waits for an edit that is on its way', async () => {
  const system = await startBackfilled({ articles: 2, config: articlesConfig({ debounce: { ttl: '500ms' } }) });
  await system.save(1, { body: 'on its way' });
  expect(await verify(system.runtime, 'articles')).toMatchObject({ matches: true });
  expect(await system.indexed()).toEqual(await system.published());
});

test('an edit that outwaits verify is reported, and a repair cuts its window short', async () => {
  const system = await startBackfilled({ articles: 2, config: articlesConfig({ debounce: { ttl: '1h' } }) });
  await system.save(1, { body: 'still typing' });
  expect(await verify(system.runtime, 'articles', { wait: 100 })).toMatchObject({
    matches: false,
    counts: { ...NONE, pending: 1 },
  });
  expect(await repair(system.runtime, 'articles')).toMatchObject({ matches: true });
});

test('a repair fails when the workers have another config', async () => {
  const system = await startBackfilled({ articles: 2 });
  const runtime = await system.runtimeWith(articlesConfig({ source: { text: ['title'] } }));
  expect(await repair(runtime, 'articles')).toMatchObject({ matches: false, counts: { ...NONE, stale: 2 } });
  expect(system.paid()).toEqual([]);
});
