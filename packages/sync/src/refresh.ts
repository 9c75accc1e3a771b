import { digest } from '@reembed/core';
import type { ClaimedDocument } from '@reembed/ledger';
import type { Outcome } from '@reembed/savings';
import type { SourceDocument } from '@reembed/sources';
import type { Index } from '@reembed/vectors';
import type { Extent } from './apply.ts';
import type { Plan } from './plan.ts';
import type { Purchase } from './purchase.ts';

/** One document's place in one index. */
export interface Step {
  purchase: Purchase;
  plan: Plan;
}

/** One document on its way into a collection's indexes. */
export class Refresh {
  readonly claim: ClaimedDocument;
  source: SourceDocument;
  steps: Step[];
  /** The extents last written while it waited, so that the same is not written again. */
  written = '';
  /** Whether the live index lacked chunks when it was first read. */
  readonly #lackedChunks: boolean;

  constructor(claim: ClaimedDocument, source: SourceDocument, steps: Step[]) {
    this.claim = claim;
    this.source = source;
    this.steps = steps;
    this.#lackedChunks = steps.some(
      ({ purchase: { index }, plan }) => index.state === 'live' && index.embedding && plan.added.length,
    );
  }

  get id(): string {
    return this.claim.id;
  }

  /** Of the text, to tell whether a parked document has been edited. */
  get fingerprint(): string {
    return digest(this.source.rows.map(({ text, prefixes }) => digest(text) + JSON.stringify(prefixes)).join());
  }

  /** Why an index cannot take this version, however long we wait. */
  faultIn({ purchase, plan }: Step): string | undefined {
    if (purchase.index.state === 'retired') return undefined;
    const known = this.source.fault?.reason ?? plan.fault;
    if (known !== undefined || purchase.covers(plan)) return known;
    const { parked, events } = this.claim;
    if (parked && events === 0 && parked.fingerprint === this.fingerprint) return parked.reason;
    return purchase.rejected.get(this.id);
  }

  get fault(): string | undefined {
    return this.steps.map((step) => this.faultIn(step)).find((fault) => fault !== undefined);
  }

  extentIn(step: Step): Extent {
    // Text that cannot be read says nothing of which chunks are still in it.
    if (this.source.fault?.kind === 'unreadable') return 'interim';
    if (step.purchase.index.state === 'retired' || this.faultIn(step) !== undefined) return 'pruned';
    return step.purchase.covers(step.plan) ? 'complete' : 'interim';
  }

  waitsIn(step: Step): boolean {
    return this.extentIn(step) === 'interim' && !this.source.fault;
  }

  /** The first kind of index that still waits for the model. */
  get waitsFor(): Index['state'] | undefined {
    const states = this.steps.filter((step) => this.waitsIn(step)).map(({ purchase }) => purchase.index.state);
    return states.includes('live') ? 'live' : states[0];
  }

  get outcome(): Outcome {
    if (this.fault !== undefined) return 'failed';
    if (!this.#lackedChunks) return this.source.rows.length ? 'unchanged' : 'removed';
    const live = this.steps.find(({ purchase }) => purchase.index.state === 'live');
    if (live?.purchase.callers.has(this.id)) return 'embedded';
    const copied = live?.purchase.copiesFor(live.plan);
    return copied && copied === live?.plan.added.length ? 'unchanged' : 'shared';
  }

  /**
   * Takes from a later read what needs no model: variants that are gone, tenants and metadata. It keeps the text that
   * is being paid for, or endless typing and a slow model would never finish. Returns whether anything changed.
   */
  amend(later: SourceDocument): boolean {
    const rows = this.source.rows.flatMap((row) => {
      const now = later.rows.find(({ variant }) => variant === row.variant);
      if (!now) return [];
      return now.tenant === row.tenant && now.metadata === row.metadata
        ? row
        : { ...row, tenant: now.tenant, metadata: now.metadata };
    });
    if (this.source.rows.every((row, at) => row === rows[at])) return false;
    this.source = { ...this.source, rows };
    this.written = '';
    return true;
  }
}
