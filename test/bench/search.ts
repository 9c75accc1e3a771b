import { connect } from '@reembed/sdk';
import { halfvecText } from '@reembed/vectors';
import { mean, range } from 'es-toolkit';
import OpenAI from 'openai';
import { ADMIN_TOKEN } from '../harness/fixtures.ts';
import { Corpus } from './corpus.ts';
import { BACKFILL_DOCUMENTS, startIndexed } from './indexing.ts';
import { interleave, rounded, seconds } from './measure.ts';
import { MODEL, vectorOf, WIDTH } from './model.ts';
import { benchConfig } from './rig.ts';

const QUERIES = range(200).map((at) => `query ${at}`);
const CHECKED = QUERIES.slice(0, 25);
const ROUNDS = 7;
/** A tenth of the documents. */
const SLUG = 'group3';

export async function search(rig, { scale = 1 }) {
  await using stack = new AsyncDisposableStack();
  const config = benchConfig();
  const { sql, env, service, chunks } = await startIndexed(
    rig,
    stack,
    new Corpus(2 * BACKFILL_DOCUMENTS * scale),
    config,
  );
  // The peer gets the same vectors in the same compact type, and the setting without which a filter starves it.
  await sql
    .unsafe(`create table plain as select document_id, content, metadata, embedding::halfvec(${WIDTH}) from reembed.articles_chunks;
      set local maintenance_work_mem = '1GB'; create index on plain using hnsw (embedding halfvec_cosine_ops)`)
    .simple();
  await sql`vacuum analyze`;
  const session = stack.adopt(await sql.reserve(), (reserved) => reserved.release());
  await session`set hnsw.iterative_scan = relaxed_order`;
  const library = stack.adopt(await connect({ config, env }), (connection) => connection.close());
  const openai = new OpenAI({ baseURL: env.OPENAI_BASE_URL, apiKey: 'none' });
  const vectors = new Map(QUERIES.map((query) => [query, halfvecText(vectorOf(query))]));

  const rows = [];
  for (const filter of [undefined, { slug: SLUG }]) {
    const nearest = (from, vector, order = session`embedding <=> ${vector}::halfvec`) =>
      session`select document_id, content, metadata from ${from}
              where ${filter ? session`metadata ->> 'slug' = ${SLUG}` : session`true`} order by ${order} limit 10`;
    const ways = {
      bare: (query) => nearest(session`plain`, vectors.get(query)),
      'the view': (query) => nearest(session`reembed.articles_chunks`, vectors.get(query)),
      'reembed.search': (query) =>
        session`select * from reembed.search('articles', ${vectors.get(query)}::halfvec, 10, filter => ${filter ?? null}::jsonb)`,
      embedThenBare: async (input) =>
        nearest(
          session`plain`,
          JSON.stringify((await openai.embeddings.create({ model: MODEL, input })).data[0].embedding),
        ),
      'the library': (query) => library.search('articles', query, { filter }),
      async HTTP(q) {
        const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
        const response = await fetch(`${service.url}/api/search`, {
          method: 'POST',
          headers,
          body: JSON.stringify({ collection: 'articles', q, filter }),
        });
        return (await response.json()).results;
      },
    };

    const idsOf = (results) => new Set(results.map((result) => result.document_id ?? result.id));
    const exact = [];
    for (const query of CHECKED)
      exact.push(
        idsOf(await nearest(session`plain`, null, session`(embedding <=> ${vectors.get(query)}::halfvec) + 0`)),
      );
    const recall = async (way) => {
      const shares = [];
      for (const [at, query] of CHECKED.entries())
        shares.push(idsOf(await ways[way](query)).intersection(exact[at]).size / exact[at].size);
      return rounded(mean(shares));
    };
    const rate = (way) => async () =>
      QUERIES.length /
      (await seconds(async () => {
        for (const query of QUERIES) await way(query);
      }));
    const rates = await interleave(
      ROUNDS + 1,
      Object.fromEntries(Object.entries(ways).map(([name, way]) => [name, rate(way)])),
    );

    for (const [way, peer] of Object.entries({
      'the view': 'bare',
      'reembed.search': 'bare',
      'the library': 'embedThenBare',
      HTTP: 'embedThenBare',
    })) {
      rows.push({
        name: `Search ${rounded(chunks)} chunks${filter ? ', 10% filter' : ''}, ${way}`,
        peer: peer === 'bare' ? 'bare pgvector' : 'openai SDK, then bare pgvector',
        unit: 'queries/s',
        // The peer has no server to go through, so that row has no target.
        target: way === 'HTTP' ? undefined : 1 / 1.3,
        ours: rates[way].slice(1),
        theirs: rates[peer].slice(1),
        note: `recall ${await recall(way)} against ${await recall(peer)}`,
      });
    }
  }
  return rows;
}
