import { budgetSchema, createLogger, embeddingSchema, parseEnvironment } from '@reembed/core';
import { type Database, sql, writeAtomically } from '@reembed/db';
import { createEmbedder, type DocumentsRequest } from '@reembed/embedder';
import { lexicalVector } from '@reembed/stand-in';
import { expect, onTestFinished } from 'vitest';
import { API_KEY, startProvider } from './provider.ts';

const WIDTH = 16;

/** Documents `d0`, `d1`, … of `chunks` inputs each. */
export function documents(count: number, chunks = 1, name = 'd') {
  return Array.from({ length: count * chunks }, (_, at) => {
    const group = `${name}${Math.floor(at / chunks)}`;
    return { group, text: `text of ${group} part ${at % chunks}` };
  });
}

export const textsOf = (inputs: { text: string }[]) => inputs.map((input) => input.text);

interface Settings {
  embedding?: Record<string, unknown>;
  budget?: Record<string, number>;
  key?: string;
}

/** A provider, and embedders that share it and the database as the workers of a fleet would. */
export async function startFleet(db: Database, { latency = 0, ...common }: Settings & { latency?: number } = {}) {
  const provider = await startProvider({ dimensions: WIDTH, latency });
  onTestFinished(() => provider.close());
  const logs: string[] = [];

  function worker(own: Settings & { db?: Database } = {}) {
    const { budget = {}, key = API_KEY, db: connection = db } = { ...common, ...own };
    const model = embeddingSchema.parse({
      model: 'test-model',
      dimensions: WIDTH,
      baseUrl: provider.url,
      ...common.embedding,
      ...own.embedding,
    });
    const statements: unknown[] = [];
    const embedder = createEmbedder({
      db: {
        query(statement) {
          statements.push(statement);
          return connection.query(statement);
        },
      },
      environment: parseEnvironment({ OPENAI_API_KEY: key }),
      budget: budgetSchema.parse(budget),
      log: createLogger('debug', { write: (line) => logs.push(line) }),
    });

    /** One request. Checks that each vector is its own input's, and that none comes twice. */
    async function embed(inputs: DocumentsRequest['inputs'], request: Partial<DocumentsRequest> = {}) {
      const answered = new Set<number>();
      const result = await embedder.embedDocuments(model, {
        collection: 'articles',
        purpose: 'live',
        inputs,
        signal: new AbortController().signal,
        async onAnswer({ positions, vectors, tally }) {
          expect(vectors).toEqual(positions.map((at) => lexicalVector(model.documentPrefix + inputs[at].text, WIDTH)));
          expect(positions.filter((at) => answered.has(at))).toEqual([]);
          for (const at of positions) answered.add(at);
          await writeAtomically(connection, tally.writes());
        },
        ...request,
      });
      const left = inputs.filter((input, at) => !answered.has(at) && !result.rejected.has(input.group));
      return { ...result, answered: answered.size, left };
    }

    /** Asks again for what is left, as the pipeline does. `skipPauses` lets each pause run out at once. */
    async function embedAll(inputs: DocumentsRequest['inputs'], { skipPauses = false } = {}) {
      const rejected = new Map<string, string>();
      let left = inputs;
      await expect
        .poll(async () => {
          if (skipPauses) await expirePauses();
          const result = await embed(left);
          for (const [group, reason] of result.rejected) rejected.set(group, reason);
          left = result.left;
          return left.length;
        })
        .toBe(0);
      return rejected;
    }

    return { embedder, model, statements, embed, embedAll, pause: () => embedder.pauseOf(model) };
  }

  /** Moves time on, as far as pauses can tell. */
  const expirePauses = () => db.query(sql`update reembed.provider_pauses set until = least(until, now())`);

  async function counts() {
    const rows = await db.query<{ key: string; sum: number }>(
      sql`select key, sum(value::float8) from reembed.tallies, jsonb_each_text(amounts) group by key`,
    );
    return Object.fromEntries(rows.map(({ key, sum }) => [key, sum]));
  }

  return {
    ...worker(),
    db,
    provider,
    logs,
    worker,
    counts,
    expirePauses,
    paidFor: () => provider.calls.flatMap((call) => call.inputs),
    sizes: () => provider.requests.map((request) => request.inputs.length),
  };
}
