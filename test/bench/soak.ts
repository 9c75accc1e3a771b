import { setTimeout as sleep } from 'node:timers/promises';
import { halfvecText } from '@reembed/vectors';
import { median, randomInt, range } from 'es-toolkit';
import { Redis } from 'ioredis';
import { memoryOf } from '../harness/processes.ts';
import { Corpus } from './corpus.ts';
import { BACKFILL_DOCUMENTS, startIndexed } from './indexing.ts';
import { rounded, seconds } from './measure.ts';
import { vectorOf } from './model.ts';
import { benchConfig, notify } from './rig.ts';

const EDITS_PER_SECOND = 20;

/** Steady editing on 50,000 chunks, with no upkeep but Reembed's own. Prints a line a minute. */
export async function soak(rig, { minutes = 20, scale = 1 }) {
  await using stack = new AsyncDisposableStack();
  const corpus = new Corpus(BACKFILL_DOCUMENTS * scale);
  const { sql, service, project } = await startIndexed(rig, stack, corpus, benchConfig({ debounce: { quiet: '1s' } }));
  const redis = stack.adopt(new Redis(rig.redis.url), (client) => client.disconnect());

  async function sample(minute: number) {
    const times = [];
    for (const at of range(30)) {
      const vector = halfvecText(vectorOf(`query ${at}`));
      times.push(
        1000 * (await seconds(() => sql`select * from reembed.search('articles', ${vector}::halfvec)`.then(() => {}))),
      );
    }
    // Dead rows crowd the graph around an edited chunk, so the newest are the likeliest to be lost in it.
    const [{ found }] = await sql`
      select count(*) filter (where (select score from reembed.search('articles', embedding, 1)) > 0.999) as found
      from reembed.chunks_1 join (select row_key, hash from reembed.chunks_1 order by created_at desc limit 100) as newest
        using (row_key, hash)`;
    const [sizes] = await sql`
      select sum(pg_table_size(oid)) filter (where relname = 'chunks_1') / 1e6 as chunks,
        pg_relation_size('reembed.chunks_1_hnsw') / 1e6 as graph,
        sum(pg_total_relation_size(oid)) filter (where relname <> 'chunks_1') / 1e6 as others,
        (select count(*) from reembed.ledger where owed or due_at is not null) as waiting
      from pg_class where relnamespace = 'reembed'::regnamespace and relkind = 'r'`;
    const figures = {
      'memory MB': memoryOf(service.pid),
      'chunks MB': sizes.chunks,
      'HNSW MB': sizes.graph,
      'other tables MB': sizes.others,
      'search ms': median(times),
      'newest 100 found': found,
      waiting: sizes.waiting,
      'Redis keys': await redis.dbsize(),
    };
    console.log(
      `minute ${minute}: ${Object.entries(figures)
        .map(([name, value]) => `${name} ${rounded(Number(value))}`)
        .join(', ')}`,
    );
  }

  const began = performance.now();
  for (let second = 0; second < minutes * 60; second++) {
    if (second % 60 === 0) await sample(second / 60);
    const first = randomInt(corpus.bodies.length);
    const ids = range(EDITS_PER_SECOND).map((at) => 1 + ((first + at * 7) % corpus.bodies.length));
    await corpus.edit(ids, sql);
    await notify(service.url, ids);
    await sleep(Math.max(0, began + (second + 1) * 1000 - performance.now()));
  }
  await sample(minutes);
  await project.idle();
  return [
    { name: `verify after ${minutes} minutes of editing`, value: (await project.run('verify', 'articles')).stdout },
  ];
}
