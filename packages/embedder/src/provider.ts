import { digest, type EmbeddingConfig, type Logger } from '@reembed/core';
import type { Purpose, Tally } from '@reembed/savings';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { Budget, type Reservation } from './budget.ts';
import { CallSize, type Size } from './call-size.ts';
import { Client, type Reply } from './client.ts';
import type { ProviderFault } from './faults.ts';
import type { FleetView } from './fleet-view.ts';
import { Pace } from './pace.ts';
import type { CallLimits } from './pack.ts';
import { endPause, isInForce, type PauseRow, POLICIES, type Scopes, startPause } from './pauses.ts';
import type { DocumentsRequest, EmbedderOptions, Pause } from './types.ts';

/** Leave to make one call. */
export interface Ticket {
  size: Size;
  purpose: DocumentsRequest['purpose'];
  paceCost: number;
  reservation?: Reservation;
  /** Faults that a sound answer to this call shows to be over. */
  ends: PauseRow[];
  /** The one call that this process risks after a fault. */
  isProbe: boolean;
}

export type Admission = { ticket: Ticket } | { pause: Pause } | { budgetLeft: number };

export interface Shared extends EmbedderOptions {
  view: FleetView;
  /** Calls in flight, by account. */
  slots: Map<string, PQueue>;
}

const PROBE_POLL = 250;
/** A turn under the rate limit that is more milliseconds away counts as a pause: jobs would only be handed back. */
const DISTANT = 1000;
/** Documents share a call up to this part of a minute's tokens, which keeps the rate even. */
const SHARE_OF_MINUTE = 1 / 4;
/** A call takes at most this part of a day's budget, or a large document would pause the fleet with most of it left. */
const SHARE_OF_DAY = 1 / 10;

const needsProbe = ({ kind }: Pause) => kind !== 'rate-limit' && kind !== 'budget';
const toPause = ({ kind, reason, until }: Pause): Pause => ({ kind, reason, until });

/** One model with one set of settings: decides whether a call may start, makes it, and learns from the reply. */
export class Provider {
  readonly model: EmbeddingConfig;
  readonly client: Client;
  readonly callSize: CallSize;
  readonly #pace: Pace;
  readonly #budget: Budget;
  readonly #view: FleetView;
  readonly #log: Logger;
  readonly #scopes: Scopes;
  readonly #slots: PQueue;
  readonly #strikes = new LRUCache<string, number>({ max: 1000, ttl: 3_600_000 });
  readonly #distantTurns: Partial<Record<Ticket['purpose'], Pause>> = {};
  #isProbing = false;
  #hasAnswered = false;

  constructor(model: EmbeddingConfig, { db, environment, budget, log, view, slots }: Shared) {
    this.model = model;
    this.client = new Client(model, environment);
    this.callSize = new CallSize(model.timeout);
    this.#budget = new Budget(db, budget, model);
    this.#view = view;
    this.#log = log.child({ model: model.model });

    const scope = (...parts: unknown[]) => digest(JSON.stringify(parts));
    const account = scope(this.client.baseUrl, model.model, model.apiKeyEnv);
    this.#scopes = {
      account,
      // So a process that starts with a mended key, width or budget is not held by the old one's pause.
      settings: scope(account, this.client.key, model.dimensions, model.shorten, model.encoding),
      budget: scope(account, budget.tokensPerDay, budget.dollarsPerDay),
    };
    this.#pace = new Pace(db, account, model);
    this.#slots = slots.getOrInsertComputed(account, () => new PQueue());
    this.#slots.concurrency = model.concurrency;
  }

  /** Waits for one of the `concurrency` places, and gives the function that frees it. */
  enter(purpose: Ticket['purpose'], signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      const hold = () => new Promise<void>((leave) => resolve(leave));
      this.#slots.add(hold, { priority: purpose === 'live' ? 1 : 0, signal }).catch(reject);
    });
  }

  async limits(): Promise<CallLimits> {
    await this.#pace.load();
    return {
      inputs: Math.min(this.model.maxInputs, this.callSize.inputs),
      bytes: this.callSize.bytes,
      tokens: Math.min(
        this.model.maxRequestTokens,
        this.#pace.tokensPerMinute,
        this.#budget.tokensPerDay * SHARE_OF_DAY,
      ),
      sharedTokens: this.#pace.tokensPerMinute * SHARE_OF_MINUTE,
    };
  }

  async pauseInForce(purpose: Ticket['purpose']): Promise<Pause | undefined> {
    const turn = this.#distantTurns[purpose];
    return (
      this.#pauseAmong(this.#own(await this.#view.read(), purpose)) ?? (turn && isInForce(turn) ? turn : undefined)
    );
  }

  /** `despiteFault` lets through a control, which tests whether a fault is the provider's at all. */
  async admit(size: Size, purpose: Ticket['purpose'], despiteFault = false): Promise<Admission> {
    const rows = await this.#view.read();
    const own = this.#own(rows, purpose);
    const pause = this.#pauseAmong(despiteFault ? own.filter((row) => !needsProbe(row)) : own);
    if (pause) return { pause };

    const isProbe = !despiteFault && own.some(needsProbe);
    const ticket: Ticket = { size, purpose, paceCost: this.#pace.cost(size.tokens), ends: own, isProbe };
    // Pauses from before a restart that mended the settings would otherwise still be shown.
    if (!this.#hasAnswered)
      ticket.ends = rows.filter(
        (row) => own.includes(row) || (row.model === this.model.model && POLICIES[row.cause].scope !== 'account'),
      );

    if (isProbe) this.#isProbing = true;
    let denial: Admission | undefined;
    try {
      denial = await this.#charge(ticket);
      if (!denial) return { ticket };
    } catch (error) {
      if (isProbe) this.#isProbing = false;
      throw error;
    }
    if (isProbe) this.#isProbing = false;
    return denial;
  }

  /** `judge` may change the reply's fault before it is acted on. A provider's fault pauses the fleet. */
  async send(ticket: Ticket, texts: string[], signal: AbortSignal, judge: (reply: Reply) => Reply): Promise<Reply> {
    try {
      const startedAt = performance.now();
      const reply = judge(await this.client.call(texts, signal));
      const { fault } = reply;
      const isSound = !fault && !reply.vectors.includes(null);
      if (fault) this.callSize.failed(ticket.size, fault);
      if (isSound) this.callSize.worked(ticket.size, performance.now() - startedAt);

      const paused = fault?.type === 'provider' && this.pause(fault);
      // Paid vectors must reach the caller even if these writes fail.
      const recorded = this.#record(ticket, reply, isSound).catch((err) =>
        this.#log.warn({ err }, 'could not record a call against the shared limits'),
      );
      await Promise.all([paused, recorded]);
      return reply;
    } finally {
      if (ticket.isProbe) this.#isProbing = false;
    }
  }

  async pause({ cause, reason, wait }: Pick<ProviderFault, 'cause' | 'reason' | 'wait'>): Promise<Pause> {
    const scope = this.#scopes[POLICIES[cause].scope];
    const rows = await this.#view.write(startPause({ scope, cause, reason, wait, model: this.model.model }));
    const { kind } = POLICIES[cause];
    const until = rows.find((row) => row.scope === scope && row.cause === cause)?.until ?? new Date();
    this.#log[kind === 'rate-limit' || kind === 'outage' ? 'warn' : 'error'](
      { kind, until },
      `embedding is paused: ${reason}`,
    );
    return { kind, reason, until };
  }

  pauseForBudget(purpose: Ticket['purpose']): Promise<Pause> {
    return this.pause({ cause: purpose === 'bulk' ? 'bulk-budget' : 'budget', reason: this.#budget.reason(purpose) });
  }

  /** Counts an ambiguous fault against a call, known by its first input, and gives the count so far. */
  strike(text: string): number {
    const key = digest(text);
    const strikes = (this.#strikes.get(key) ?? 0) + 1;
    this.#strikes.set(key, strikes);
    return strikes;
  }

  count(tally: Tally, collection: string, purpose: Purpose, { bytes, tokens }: Omit<Size, 'inputs'>): Tally {
    return tally
      .add(collection, `${purpose}.calls`, 1)
      .add(collection, `${purpose}.tokens`, tokens)
      .add(collection, `${purpose}.dollars`, tokens * this.#budget.dollarsPerToken)
      .add(collection, `${purpose}.unpriced`, this.#budget.isPriced ? 0 : tokens)
      .add(collection, `${purpose}.bytes`, bytes);
  }

  #own(rows: PauseRow[], purpose: Ticket['purpose']): PauseRow[] {
    return rows.filter(
      ({ scope, cause }) =>
        scope === this.#scopes[POLICIES[cause].scope] && (cause !== 'bulk-budget' || purpose === 'bulk'),
    );
  }

  #pauseAmong(rows: PauseRow[]): Pause | undefined {
    const inForce = rows.find(isInForce);
    if (inForce) return toPause(inForce);
    const probed = this.#isProbing ? rows.find(needsProbe) : undefined;
    return probed && toPause({ ...probed, until: new Date(Date.now() + PROBE_POLL) });
  }

  /** Charges the budget and the rate limit, or neither. */
  async #charge(ticket: Ticket): Promise<Admission | undefined> {
    if (this.#budget.isSet) {
      const reserved = await this.#budget.reserve(ticket.size.tokens, ticket.purpose);
      if ('room' in reserved) return { budgetLeft: reserved.room };
      ticket.reservation = reserved;
    }
    const wait = await this.#pace.take(ticket.paceCost, ticket.purpose);
    if (wait === 0) return undefined;
    if (ticket.reservation) await this.#budget.settle(ticket.reservation, 0);
    const reason = `Calls to ${this.model.model} are being spaced out to stay within its rate limit.`;
    const pause: Pause = { kind: 'rate-limit', reason, until: new Date(Date.now() + wait) };
    if (wait > DISTANT) this.#distantTurns[ticket.purpose] = pause;
    return { pause };
  }

  async #record(ticket: Ticket, reply: Reply, isSound: boolean): Promise<void> {
    const tokens = reply.tokens ?? ticket.size.tokens;
    if (ticket.reservation) await this.#budget.settle(ticket.reservation, reply.billed ? tokens : 0);
    if (reply.limits) await this.#pace.learn(reply.limits);
    if (!reply.fault) await this.#pace.correct(this.#pace.cost(tokens) - ticket.paceCost, ticket.purpose);
    if (!isSound) return;
    this.#hasAnswered = true;
    if (ticket.ends.length === 0) return;
    await this.#view.write(...ticket.ends.map(endPause));
    if (ticket.isProbe) this.#log.info('embedding has resumed');
  }
}
