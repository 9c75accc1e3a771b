import { setTimeout as sleep } from 'node:timers/promises';
import { meanBy, range } from 'es-toolkit';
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

/** The targets are set against pgvector's usual type. Reembed stores the smaller one, so the peers run on both. */
const PEER_TYPES = ['vector', 'halfvec'];
const targetOn = (type: string, target: number) => (type === 'vector' ? target : undefined);

async function startIndexer(rig, stack: AsyncDisposableStack, corpus: Corpus, type: string) {
  const database = stack.use(await rig.database());
  await corpus.load(database.sql);
  return { ...database, ...stack.use(await startPeer('indexer.ts', [type], database.env)) };
}

const STRATEGIES = [
  { strategy: 'rewrite', peer: 'BullMQ job that rewrites', target: 5 },
  { strategy: 'skip-unchanged', peer: 'the same, skipping unchanged', target: 1.3 },
];

export async function edits(rig, { scale = 1 }) {
  const [documents, editsPerRound, rounds] = [Math.round(1500 * scale), 300, 5];
  await using stack = new AsyncDisposableStack();
  // The same seed gives each side the same documents and the same edits.
  const side = (corpus, sql, index) => async (round) => {
    const ids = range(editsPerRound).map((at) => 1 + ((round * editsPerRound + at) % documents));
    await corpus.edit(ids, sql);
    const before = rig.model.counts.inputs;
    const rate = editsPerRound / (await seconds(() => index(ids)));
    const embedded = (rig.model.counts.inputs - before) / editsPerRound;
    if (embedded < 1) throw new Error(`a side embedded only ${embedded} chunks an edit`);
    return { rate, embedded };
  };

  const corpus = new Corpus(documents);
  const { sql, service, project, chunks } = await startIndexed(rig, stack, corpus);
  const sides = { ours: side(corpus, sql, (ids) => notify(service.url, ids).then(project.idle)) };
  const peers = PEER_TYPES.flatMap((type) =>
    STRATEGIES.map(({ strategy, peer, target }) => ({
      type,
      strategy,
      peer: `${peer}, ${type}`,
      target: targetOn(type, target),
    })),
  );
  for (const { type, strategy, peer } of peers) {
    const own = new Corpus(documents);
    const indexer = await startIndexer(rig, stack, own, type);
    for (const command of ['load', 'index']) await indexer.ask({ command });
    sides[peer] = side(own, indexer.sql, (ids) => indexer.ask({ command: 'edit', strategy, ids }));
  }
  const results = await interleave(rounds + 1, sides);
  await project.run('verify', 'articles');

  const rates = (name) => results[name].slice(1).map((run) => run.rate);
  const embedded = (name) => rounded(meanBy(results[name], (run) => run.embedded));
  return peers.map(({ peer, target }) => ({
    name: `Edits on ${rounded(chunks)} chunks`,
    peer,
    target,
    unit: 'documents/s',
    ours: rates('ours'),
    theirs: rates(peer),
    note: `${embedded('ours')} chunks an edit against ${embedded(peer)}`,
  }));
}

export async function backfill(rig, { rounds = 3, scale = 1 }) {
  const corpus = new Corpus(BACKFILL_DOCUMENTS * scale);
  const counts = {};
  const batchesInto = (type) => async () => {
    await using stack = new AsyncDisposableStack();
    const peer = await startIndexer(rig, stack, corpus, type);
    await peer.ask({ command: 'index' });
    const took = await seconds(() => peer.ask({ command: 'load' }));
    counts[type] = (await peer.sql`select count(*)::int from chunks`)[0].count;
    return corpus.bodies.length / took;
  };
  const rates = await interleave(rounds, {
    async ours() {
      await using stack = new AsyncDisposableStack();
      const { backfillSeconds, chunks, sql } = await startIndexed(rig, stack, corpus);
      const [graph] =
        await sql`select 1 from pg_index where indexrelid = to_regclass('reembed.chunks_1_hnsw') and indisvalid`;
      if (!graph) throw new Error('the backfill ended without its HNSW index');
      counts.ours = chunks;
      return corpus.bodies.length / backfillSeconds;
    },
    ...Object.fromEntries(PEER_TYPES.map((type) => [type, batchesInto(type)])),
  });
  return PEER_TYPES.map((type) => ({
    name: 'First backfill, index included',
    peer: `batches of 50 into HNSW, ${type}`,
    unit: 'documents/s',
    target: targetOn(type, 4),
    ours: rates.ours,
    theirs: rates[type],
    note: `${rounded(counts.ours)} chunks against ${rounded(counts[type])}`,
  }));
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
