import { dueAgain } from '@reembed/ledger';
import type { SourceDocument } from '@reembed/sources';
import { type Index, liveAmong } from '@reembed/vectors';
import pTimeout from 'p-timeout';
import { Commit } from './commit.ts';
import type { Hold } from './hold.ts';
import { isolate } from './isolate.ts';
import type { Collection, Pipeline } from './pipeline.ts';
import { planDocuments } from './plan.ts';
import { Purchase } from './purchase.ts';
import { Refresh, type Step } from './refresh.ts';

/** How long a removal, or a change of tenant or metadata, may wait beside a call to the model. */
const PATIENCE = 1000;

export interface ModelAccess {
  purpose: 'live' | 'bulk';
  /** Told of each wait for the model, so that the worker knows what holds it up. */
  onWait(wait: Promise<unknown>): void;
}

interface BatchOptions {
  collection: Collection;
  indexes: Index[];
  model: ModelAccess | undefined;
  openWriteAge: number;
}

/** Documents that were read together, and share their calls and their writes. */
export class Batch {
  readonly #pipeline: Pipeline;
  readonly #hold: Hold;
  readonly #options: BatchOptions;
  readonly #purchases: Purchase[];
  readonly #all: Refresh[] = [];

  constructor(pipeline: Pipeline, hold: Hold, options: BatchOptions) {
    liveAmong(options.indexes, options.collection.name);
    this.#pipeline = pipeline;
    this.#hold = hold;
    this.#options = options;
    this.#purchases = options.indexes.map((index) => new Purchase(pipeline, index));
  }

  async add(documents: Map<string, SourceDocument>): Promise<void> {
    const steps = await this.#plan(documents);
    for (const [id, source] of documents) {
      const claim = this.#hold.documents.get(id);
      if (claim) this.#all.push(new Refresh(claim, source, steps.get(id) ?? []));
    }
  }

  /** Ends with every document let go, or throws with some still held. */
  async run(): Promise<void> {
    for (const purchase of this.#purchases) await purchase.gather(this.#waitingPlans(purchase));
    const { model } = this.#options;
    if (!model || !this.#open.some((refresh) => refresh.waitsFor)) return this.#commit(this.#open, { release: true });

    const calls = Promise.allSettled(
      this.#purchases.map((purchase) => {
        const purpose = purchase.index.state === 'live' ? model.purpose : 'bulk';
        return purchase.embed(this.#waitingPlans(purchase), purpose, this.#hold.signal);
      }),
    );
    model.onWait(calls);
    try {
      await this.#commitReady();
      while (!(await pTimeout(calls, { milliseconds: PATIENCE, message: false }))) await this.#whileWaiting();
    } finally {
      // Calls are paid for, so their vectors are kept before anyone else can take the documents.
      await calls;
    }
    const failure = (await calls).find((call) => call.status === 'rejected');
    if (!failure) return this.#commit(this.#open, { release: true });
    await this.#commitReady();
    await this.#commit(this.#open, { release: false });
    throw failure.reason;
  }

  get #open(): Refresh[] {
    return this.#all.filter(({ id }) => this.#hold.documents.has(id));
  }

  #waitingPlans(purchase: Purchase) {
    return this.#open.flatMap((refresh) =>
      refresh.steps.filter((step) => step.purchase === purchase && refresh.waitsIn(step)).map(({ plan }) => plan),
    );
  }

  async #plan(documents: Map<string, SourceDocument>): Promise<Map<string, Step[]>> {
    const steps = new Map<string, Step[]>();
    for (const purchase of documents.size ? this.#purchases : []) {
      for (const [id, plan] of await planDocuments(this.#pipeline.db, purchase.index, documents)) {
        steps.getOrInsert(id, []).push({ purchase, plan });
      }
    }
    return steps;
  }

  async #replan(refreshes: Refresh[]): Promise<void> {
    const steps = await this.#plan(new Map(refreshes.map(({ id, source }) => [id, source])));
    for (const refresh of refreshes) refresh.steps = steps.get(refresh.id) ?? [];
  }

  async #whileWaiting(): Promise<void> {
    const edited = await dueAgain(
      this.#pipeline.db,
      this.#hold.lease,
      this.#open.map(({ id }) => id),
    );
    if (edited.length) {
      const later = await this.#options.collection.reader.read(edited, []);
      await this.#replan(
        this.#open.filter((refresh) => {
          const document = later.get(refresh.id);
          return document && refresh.amend(document);
        }),
      );
    }
    await this.#commitReady();

    const unwritten = this.#open.filter((refresh) => {
      const before = refresh.written;
      refresh.written = refresh.steps.map((step) => refresh.extentIn(step)).join();
      return refresh.written !== before;
    });
    await this.#commit(unwritten, { release: false });
    await this.#replan(unwritten);
  }

  #commitReady(): Promise<void> {
    return this.#commit(
      this.#open.filter((refresh) => !refresh.waitsFor),
      { release: true },
    );
  }

  async #commit(refreshes: Refresh[], { release }: { release: boolean }): Promise<void> {
    const { collection, openWriteAge } = this.#options;
    const hold = this.#hold;
    const failures = await isolate(refreshes, async (some) => {
      const held = some.filter(({ id }) => hold.documents.has(id));
      if (held.length === 0) return;
      const commit = new Commit(collection);
      for (const refresh of held) {
        commit.write(refresh);
        if (release) commit.release(refresh, openWriteAge);
      }
      await hold.write(commit.seal(hold.now()));
      for (const { id, reason } of commit.parked) {
        this.#pipeline.log.warn({ collection: collection.name, id, reason }, 'a document is parked');
      }
    });
    await hold.giveBack(new Map([...failures].map(([{ id }, error]) => [id, error])));
  }
}
