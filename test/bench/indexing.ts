import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { Corpus } from './corpus.ts';
import { interleave, percentile, rounded, seconds } from './measure.ts';
import { benchConfig, notify, startPeer, until } from './rig.ts';

/** As by default, `settle` has passed by the first read. */
const AT_ONCE = { quiet: '10ms', settle: '10ms' };
/** Makes about 50,000 chunks. */
export const BACKFILL_DOCUMENTS = 5000;

/** A running Reembed whose index holds the corpus. */
export async function startIndexed(
  rig,
  stack: AsyncDisposableStack,
  corpus: Corpus,
  config = benchConfig({ debounce: AT_ONCE }),
) {
  const database = stack.use(await rig.database());
  await corpus.load(database.sql);
  const project = stack.use(rig.reembed(database, config));
  const service = await project.start('start');
  const backfillSeconds = await seconds(() => project.run('backfill', 'articles', '--yes'));
  const [{ chunks }] = await database.sql`select count(*)::int as chunks from reembed.articles_chunks`;
  return { ...database, project, service, backfillSeconds, chunks };
}

async function startIndexer(rig, stack: AsyncDisposableStack, corpus: Corpus) {
  const database = stack.use(await rig.database());
  await corpus.load(database.sql);
  return { ...database, ...stack.use(await startPeer('indexer.ts', [], database.env)) };
}

export async function edits(rig) {
  const [documents, editsPerRound, rounds] = [1500, 300, 5];
  await using stack = new AsyncDisposableStack();
  // The same seed gives each side the same documents and the same edits.
  const side = (corpus, sql, index) => async (round) => {
    const ids = range(editsPerRound).map((at) => 1 + ((round * editsPerRound + at) % documents));
    await corpus.edit(ids, sql);
    return editsPerRound / (await seconds(() => index(ids)));
  };

  const corpus = new Corpus(documents);
  const { sql, service, project, chunks } = await startIndexed(rig, stack, corpus);
  const sides = { ours: side(corpus, sql, (ids) => notify(service.url, ids).then(project.idle)) };
  for (const strategy of ['rewrite', 'skip-unchanged']) {
    const own = new Corpus(documents);
    const peer = await startIndexer(rig, stack, own);
    for (const command of ['load', 'index']) await peer.ask({ command });
    sides[strategy] = side(own, peer.sql, (ids) => peer.ask({ command: 'edit', strategy, ids }));
  }
  const rates = await interleave(rounds + 1, sides);
  const row = (peer, strategy, target) => ({
    name: `Edits on ${rounded(chunks)} chunks`,
    peer,
    target,
    unit: 'documents/s',
    ours: rates.ours.slice(1),
    theirs: rates[strategy].slice(1),
  });
  return [row('BullMQ job that rewrites', 'rewrite', 5), row('the same, skipping unchanged', 'skip-unchanged', 1.3)];
}

export async function backfill(rig, { rounds = 3, scale = 1 }) {
  const corpus = new Corpus(BACKFILL_DOCUMENTS * scale);
  const counts = {};
  const { ours, theirs } = await interleave(rounds, {
    async ours() {
      await using stack = new AsyncDisposableStack();
      const { backfillSeconds, chunks, sql } = await startIndexed(rig, stack, corpus);
      const [graph] =
        await sql`select 1 from pg_index where indexrelid = to_regclass('reembed.chunks_1_hnsw') and indisvalid`;
      if (!graph) throw new Error('the backfill ended without its HNSW index');
      counts.ours = chunks;
      return corpus.bodies.length / backfillSeconds;
    },
    async theirs() {
      await using stack = new AsyncDisposableStack();
      const peer = await startIndexer(rig, stack, corpus);
      await peer.ask({ command: 'index' });
      const took = await seconds(() => peer.ask({ command: 'load' }));
      counts.theirs = (await peer.sql`select count(*)::int from chunks`)[0].count;
      return corpus.bodies.length / took;
    },
  });
  const note = `${rounded(counts.ours)} chunks against ${rounded(counts.theirs)}`;
  return [
    {
      name: 'First backfill, index included',
      peer: 'batches of 50 into HNSW',
      unit: 'documents/s',
      target: 4,
      ours,
      theirs,
      note,
    },
  ];
}

export async function latency(rig) {
  const [documents, quiet] = [300, 200];
  await using stack = new AsyncDisposableStack();
  const corpus = new Corpus(documents);
  const { sql, service } = await startIndexed(
    rig,
    stack,
    corpus,
    benchConfig({ debounce: { quiet: `${quiet}ms`, settle: '10ms' } }),
  );
  const delays = [];
  for (const id of range(1, documents + 1)) {
    await sql`update articles set body = body || ${` marker${id}`} where id = ${id}`;
    // Counted from before the webhook is sent, so its commit is included.
    const due = performance.now() + quiet;
    await notify(service.url, [id]);
    await sleep(due - performance.now());
    await until(
      async () =>
        (
          await sql`select 1 from reembed.articles_chunks where document_id = ${String(id)} and content like ${`%marker${id}`}`
        ).length,
      2,
    );
    delays.push(performance.now() - due);
  }
  return [
    {
      name: 'Due to searchable, idle (target: p99 under 150 ms)',
      value: [0.5, 0.99].map((share) => `p${share * 100} ${rounded(percentile(delays, share))} ms`).join(', '),
    },
  ];
}
