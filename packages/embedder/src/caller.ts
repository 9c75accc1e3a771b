import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import type { Size } from './call-size.ts';
import type { Reply } from './client.ts';
import { type CallLimits, type Input, isOneDocument } from './pack.ts';
import type { Provider, Ticket } from './provider.ts';
import type { DocumentsRequest, Pause } from './types.ts';

/** Milliseconds of pauses and failed calls that a request sits out before it hands its job back. */
const PATIENCE = 2500;
/** For rate limits, once a refusal is being traced: handing the job back would start the search again. */
const PATIENCE_WHILE_TRACING = 120_000;

export interface Plan {
  /** Chooses the inputs, at the last moment. May be asked again after a wait; none means no call. */
  choose(limits: CallLimits): Promise<Input[]> | Input[];
  judge(reply: Reply, inputs: Input[]): Reply;
  despiteFault?: boolean;
}

export interface Call {
  inputs: Input[];
  ticket: Ticket;
  reply: Promise<Reply>;
}

function sizeOf(inputs: Input[]): Size {
  return {
    inputs: inputs.length,
    bytes: sumBy(inputs, (input) => input.bytes),
    tokens: sumBy(inputs, (input) => input.tokens),
  };
}

/** Starts one request's calls as places, pauses, rate limits and the budget allow. */
export class Caller {
  /** Set once the request has given up waiting. */
  paused?: Pause;
  isTracing = false;
  readonly #provider: Provider;
  readonly #request: DocumentsRequest;
  readonly #inFlight = new Set<Promise<unknown>>();
  #waited = 0;
  #budgetLeft = Number.POSITIVE_INFINITY;

  constructor(provider: Provider, request: DocumentsRequest) {
    this.#provider = provider;
    this.#request = request;
  }

  /** Resolves once the call is under way, or with nothing if there is none to make or the request is now paused. */
  async start(plan: Plan): Promise<Call | undefined> {
    const { purpose, signal } = this.#request;
    while (!this.paused) {
      const leave = await this.#provider.enter(purpose, signal);
      let next: Call | Pause | undefined;
      try {
        next = await this.#try(plan);
      } finally {
        // A place is not held while waiting, or bulk calls would keep live ones out.
        if (next && 'reply' in next) this.#watch(next.reply, leave);
        else leave();
      }
      if (!next || 'reply' in next) return next;
      await this.#sitOut(next);
    }
    return undefined;
  }

  async #try({ choose, judge, despiteFault }: Plan): Promise<Call | Pause | undefined> {
    const { purpose, signal } = this.#request;
    for (;;) {
      const limits = await this.#provider.limits();
      const inputs = await choose({ ...limits, sharedTokens: Math.min(limits.sharedTokens, this.#budgetLeft) });
      if (inputs.length === 0) return undefined;
      const size = sizeOf(inputs);
      const admission = await this.#provider.admit(size, purpose, despiteFault);
      if ('pause' in admission) return admission.pause;
      if ('ticket' in admission) {
        const { ticket } = admission;
        const texts = inputs.map((input) => input.text);
        return { inputs, ticket, reply: this.#provider.send(ticket, texts, signal, (reply) => judge(reply, inputs)) };
      }
      if (!isOneDocument(inputs)) this.#budgetLeft = Math.min(admission.budgetLeft, size.tokens - 1);
      // Calls in flight may give back some of what they set aside.
      else if (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
      else return this.#provider.pauseForBudget(purpose);
    }
  }

  #watch(reply: Promise<Reply>, leave: () => void): void {
    const startedAt = performance.now();
    const note = ({ fault }: Reply) => {
      this.#waited = fault?.type === 'provider' ? this.#waited + performance.now() - startedAt : 0;
    };
    const ended = Promise.allSettled([reply.then(note)]).then(() => {
      this.#inFlight.delete(ended);
      leave();
    });
    this.#inFlight.add(ended);
  }

  async #sitOut(pause: Pause): Promise<void> {
    const { signal } = this.#request;
    const wait = Math.max(pause.until.getTime() - Date.now(), 0);
    const isPassing = pause.kind === 'rate-limit' || pause.kind === 'outage';
    const patience = this.isTracing && pause.kind === 'rate-limit' ? PATIENCE_WHILE_TRACING : PATIENCE;
    if (this.#waited > patience) {
      this.paused = pause;
    } else if (this.#inFlight.size > 0) {
      // The request cannot end before its calls do, so this wait costs nothing.
      await Promise.race([...this.#inFlight, sleep(Math.min(wait, PATIENCE), undefined, { ref: false })]);
    } else if (!isPassing || this.#waited + wait > patience) {
      this.paused = pause;
    } else {
      this.#waited += wait;
      await sleep(wait, undefined, { signal });
    }
  }
}
