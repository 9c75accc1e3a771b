import { isUnavailable, writeAtomically } from '@reembed/db';
import type { Answer } from '@reembed/embedder';
import { type ChunkRef, gatherVectors, type Index, keepVectors } from '@reembed/vectors';
import pRetry from 'p-retry';
import type { Pipeline } from './pipeline.ts';
import type { Plan } from './plan.ts';

interface Input {
  text: string;
  group: string;
  /** Documents of one tenant that want the same new text share an input. */
  wantedBy: ChunkRef[];
}

const keyOf = (documentId: string, hash: string) => `${hash}${documentId}`;

/** Gets one index the vectors that some plans lack: from earlier attempts, from twins, or else from the model. */
export class Purchase {
  /** Documents that the provider refuses, and why. */
  readonly rejected = new Map<string, string>();
  /** For each call, the one document that it is put down to. The others shared it. */
  readonly callers = new Set<string>();
  /** Whether each vector in hand was copied. */
  readonly #inHand = new Map<string, boolean>();
  readonly #pipeline: Pipeline;
  readonly index: Index;

  constructor(pipeline: Pipeline, index: Index) {
    this.#pipeline = pipeline;
    this.index = index;
  }

  covers({ id, added }: Plan): boolean {
    return !this.index.embedding || added.every(({ hash }) => this.#inHand.has(keyOf(id, hash)));
  }

  copiesFor({ id, added }: Plan): number {
    return added.filter(({ hash }) => this.#inHand.get(keyOf(id, hash))).length;
  }

  async gather(plans: Plan[]): Promise<void> {
    const wanted = plans.flatMap(({ id, added }) =>
      added.map(({ hash, tenant }) => ({ documentId: id, hash, tenant })),
    );
    if (!this.index.embedding || wanted.length === 0) return;
    for (const { documentId, hash, copied } of await gatherVectors(this.#pipeline.db, this.index, wanted)) {
      this.#inHand.set(keyOf(documentId, hash), copied);
    }
  }

  /** Ends early, with plans uncovered, when the provider is paused. */
  async embed(plans: Plan[], purpose: 'live' | 'bulk', signal: AbortSignal): Promise<void> {
    const byText = new Map<string, Input>();
    for (const { id, added } of plans) {
      for (const { hash, tenant, input } of added) {
        if (this.#inHand.has(keyOf(id, hash))) continue;
        const { wantedBy } = byText.getOrInsert(`${hash}${JSON.stringify(tenant)}`, {
          text: input,
          group: id,
          wantedBy: [],
        });
        wantedBy.push({ documentId: id, hash });
      }
    }
    const { embedding, collection } = this.index;
    const inputs = [...byText.values()];
    if (!embedding || inputs.length === 0) return;

    const onAnswer = (answer: Answer) => this.#keep(inputs, answer);
    const { rejected } = await this.#pipeline.embedder.embedDocuments(embedding, {
      collection,
      purpose,
      inputs,
      onAnswer,
      signal,
    });
    for (const [id, reason] of rejected) this.rejected.set(id, reason);
  }

  async #keep(inputs: Input[], { positions, vectors, tally }: Answer): Promise<void> {
    const chunks = vectors.flatMap(
      (vector, at) => inputs[positions[at] ?? -1]?.wantedBy.map((ref) => ({ ...ref, vector })) ?? [],
    );
    const writes = [keepVectors(this.index, chunks), ...tally.writes()];
    // They are paid for, so it is worth waiting out a restart of Postgres.
    await pRetry(() => writeAtomically(this.#pipeline.db, writes), {
      retries: 6,
      minTimeout: 250,
      shouldRetry: ({ error }) => isUnavailable(error),
    });
    for (const { documentId, hash } of chunks) this.#inHand.set(keyOf(documentId, hash), false);
    const caller = chunks.find(({ documentId }) => !this.callers.has(documentId));
    if (caller) this.callers.add(caller.documentId);
  }
}
