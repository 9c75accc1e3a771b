import { findTarget, installTrigger } from '@reembed/setup/trigger';
import { expect, test } from 'vitest';
import { ARTICLES_TABLE, startSystem } from '../harness/system.ts';

/** A million takes minutes, so it is asked for: docs/triggers.md has the command and what it printed. */
const ROWS = Number(process.env.TRIGGER_ROWS ?? 2000);
const SINGLES = 2000;

const STATEMENTS = {
  insert: `insert into articles (id, title, body) select n, 'Title', repeat('word ', 40) from generate_series(1, ${ROWS}) n`,
  'update a watched column': `update articles set title = 'Other'`,
  'update another column': `update articles set account = 'a'`,
  [`${SINGLES} one-row updates`]: `do $$ begin for n in 1..${SINGLES} loop update articles set slug = 's' where id = n; end loop; end $$`,
};

test.each([
  ['plain', ARTICLES_TABLE],
  ['partitioned', `${ARTICLES_TABLE} partition by range (id); create table rest partition of articles default`],
])('reports every row of huge statements on a %s table', { timeout: 900_000 }, async (layout, setup) => {
  const seconds = {};
  for (const watched of [false, true]) {
    const { db, runtime, exec, query } = await startSystem({ setup, worker: false });
    if (watched) await installTrigger(db, await findTarget(runtime, 'articles'));
    for (const [name, statement] of Object.entries(STATEMENTS)) {
      const started = performance.now();
      await exec(statement);
      seconds[name] = [...(seconds[name] ?? []), ((performance.now() - started) / 1000).toFixed(2)];
    }
    const [{ ids }] = await query('select coalesce(sum(cardinality(document_ids)), 0) as ids from reembed.inbox');
    expect(ids).toBe(watched ? 2 * ROWS + SINGLES : 0);
  }
  if (process.env.TRIGGER_ROWS) console.log(layout, 'seconds without and with the trigger', seconds);
});
