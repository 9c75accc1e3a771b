import { parseConfig, parseEnvironment } from '@reembed/core';
import { backfill, sweep } from '@reembed/lifecycle';
import { openRuntime, prepare, readStatus } from '@reembed/runtime';
import { readTotals } from '@reembed/savings';
import { onTestFinished } from 'vitest';
import { indexedTexts, squeeze } from './queries.ts';
import { ARTICLES_TABLE, startSystem } from './system.ts';

/** Articles `from` to `to`, each of one short chunk that no other has. */
export const insertArticles = (to: number, from = 1) => `insert into articles (id, title, body, slug, updated_at)
  select n, 'Title ' || n, 'The body of article ' || n || ' is about ' || md5(n::text), 'slug-' || n, now() - interval '1 day'
  from generate_series(${from}, ${to}) as n`;

/** A system whose source already holds `articles` documents, of which it has not been told. */
export async function startStocked({ articles = 0, ...options } = {}) {
  const system = await startSystem({ setup: `${ARTICLES_TABLE}; ${insertArticles(articles)}`, ...options });
  return {
    ...system,
    /** Every input that was paid for, in order. */
    paid: (model?: string) =>
      system.provider.calls.flatMap((call) => (!model || call.model === model ? call.inputs : [])),
    status: async () => (await readStatus(system.runtime)).collections[0],
    swept: async () => (await readTotals(system.db)).swept ?? 0,
    indexed: () => indexedTexts(system.db),
    async published() {
      const rows = await system.query(
        `select id, concat(title, body) as text from articles where status = 'published'`,
      );
      return Object.fromEntries(rows.map(({ id, text }) => [id, squeeze(text)]));
    },
    async sweep(extent = 'full') {
      await sweep(system.runtime, 'articles', extent, new AbortController().signal);
      await system.idle();
    },
    async hasGraph() {
      const [{ valid }] = await system.query(
        `select exists (select from pg_index, reembed.indexes i
           where i.state = 'live' and indexrelid = to_regclass('reembed.chunks_' || i.id || '_hnsw') and indisvalid) as valid`,
      );
      return valid;
    },
    /** What a command run with another config would have. */
    async runtimeWith(config) {
      const { log, embedded } = system.runtime;
      const runtime = openRuntime({
        config: parseConfig(config),
        environment: parseEnvironment(system.variables),
        log,
        embedded,
      });
      onTestFinished(runtime.close);
      await prepare(runtime);
      return runtime;
    },
  };
}

/** The same, backfilled, with the provider's record cleared. */
export async function startBackfilled(options = {}) {
  const system = await startStocked(options);
  await backfill(system.runtime, 'articles');
  system.provider.calls.length = 0;
  return system;
}
