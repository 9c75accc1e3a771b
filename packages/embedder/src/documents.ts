import { type Queryable, writeAtomically } from '@reembed/db';
import { Tally } from '@reembed/savings';
import { Backlog } from './backlog.ts';
import { type Call, Caller } from './caller.ts';
import type { Reply } from './client.ts';
import type { Fault } from './faults.ts';
import { halve, type Input } from './pack.ts';
import { estimateTokens } from './prices.ts';
import type { Provider } from './provider.ts';
import { CONTROL_TEXT, isAmbiguous, judgeControl, judgeDocuments, type Step, TRIALS } from './trials.ts';
import type { DocumentsRequest, DocumentsResult } from './types.ts';

interface Suspect {
  input: Input;
  reason: string;
  trial: readonly Step[];
}

/** Ambiguous faults that one call may meet before a control asks whether the provider is really down. */
const STRIKES = 3;
/** Suspects in a row, with no sound answer between them, that call for a control. */
const FIRST_DOUBT = 3;

function toInput(text: string, group: string, position: number): Input {
  return { position, text, group, bytes: Buffer.byteLength(text), tokens: estimateTokens(text) };
}

/** Carries one request through: sends its calls, halves the refused ones, and tries the inputs that they lead to. */
export class DocumentsRun {
  readonly #db: Queryable;
  readonly #provider: Provider;
  readonly #request: DocumentsRequest;
  readonly #caller: Caller;
  readonly #backlog = new Backlog();
  readonly #suspects: Suspect[] = [];
  readonly #rejected = new Map<string, string>();
  readonly #errors: unknown[] = [];
  /** Whether a sound answer has come since the first refusal. */
  #providerWorks = false;
  #suspectsInARow = 0;
  #doubtAt = FIRST_DOUBT;
  /** A control that is due before the next call. */
  #control?: 'refusals' | 'ambiguous';
  /** Set once a control has passed where a call keeps failing: such faults then count as refusals. */
  #blamesInputs = false;
  #smallestRefused = Number.POSITIVE_INFINITY;

  constructor(db: Queryable, provider: Provider, request: DocumentsRequest) {
    this.#db = db;
    this.#provider = provider;
    this.#request = request;
    this.#caller = new Caller(provider, request);
    const prefix = provider.model.documentPrefix;
    this.#backlog.add(request.inputs.map(({ text, group }, position) => toInput(prefix + text, group, position)));
  }

  async run(): Promise<DocumentsResult> {
    await this.#drain();
    // Halves that all pass show a cap that the provider does not name.
    if (!this.#caller.paused && this.#suspects.length === 0 && Number.isFinite(this.#smallestRefused))
      this.#provider.callSize.capped('inputs', this.#smallestRefused, Math.ceil(this.#smallestRefused / 2));

    for (let suspect = this.#suspects.shift(); suspect && !this.#caller.paused; suspect = this.#suspects.shift()) {
      await this.#try(suspect);
      await this.#drain();
    }
    const { paused } = this.#caller;
    return { rejected: this.#rejected, ...(paused && { paused }) };
  }

  async #drain(): Promise<void> {
    const running = new Set<Promise<unknown>>();
    const fail = (error: unknown) => void this.#errors.push(error);
    // Answers that wait to be stored are bounded too.
    const mostRunning = 2 * this.#provider.model.concurrency;

    const startNext = async () => {
      const call = await this.#caller.start({
        choose: (limits) => (this.#errors.length || this.#control ? [] : this.#backlog.choose(limits)),
        judge: (reply, inputs) => this.#judge(reply, inputs),
      });
      if (!call) return;
      this.#backlog.take();
      const done = this.#follow(call)
        .catch(fail)
        .finally(() => running.delete(done));
      running.add(done);
    };

    for (;;) {
      const mayCall = !this.#caller.paused && this.#errors.length === 0;
      if (mayCall && this.#control) await this.#runDueControl().catch(fail);
      else if (mayCall && !this.#backlog.isEmpty && running.size < mostRunning) await startNext().catch(fail);
      else if (running.size > 0) await Promise.race(running);
      else break;
    }
    if (this.#errors.length > 0) throw this.#errors[0];
  }

  #judge(reply: Reply, inputs: Input[]): Reply {
    return judgeDocuments(reply, inputs.length, this.#blamesInputs, this.#provider.client);
  }

  async #follow(call: Call): Promise<void> {
    const { inputs, ticket } = call;
    const reply = await call.reply;
    if (reply.fault) return this.#regroup(call, reply.fault);
    const trial = ticket.isProbe ? TRIALS.unusableAfterFault : TRIALS.unusable;
    const reason = `${this.#provider.client.host} gives a chunk a vector that is zero, not finite or too large to store.`;
    for (const [at, input] of inputs.entries()) if (!reply.vectors[at]) this.#suspect({ input, reason, trial });
    await this.#deliver(call, reply);
  }

  #regroup({ inputs, ticket }: Call, fault: Fault): void {
    const first = inputs[0] as Input;
    if (fault.type === 'provider') {
      if (isAmbiguous(fault, inputs.length) && this.#provider.strike(first.text) >= STRIKES)
        this.#control = 'ambiguous';
      this.#backlog.add(inputs);
      return;
    }
    if (fault.type === 'oversized' && inputs.length > 1) {
      this.#backlog.add(inputs);
      return;
    }

    if (!this.#caller.isTracing) this.#providerWorks = false;
    this.#caller.isTracing = true;
    if (ticket.isProbe) this.#control ??= 'refusals';
    const isExplained = fault.type === 'oversized' || fault.blamesInput;
    const named = fault.type === 'refused' && fault.position !== undefined ? inputs[fault.position] : undefined;
    const culprit = inputs.length === 1 ? first : named;
    if (culprit) {
      const trial = isExplained ? TRIALS.blamed : this.#blamesInputs ? TRIALS.ambiguous : TRIALS.refused;
      this.#suspect({ input: culprit, reason: fault.reason, trial });
      this.#backlog.add(inputs.filter((input) => input !== culprit));
    } else {
      this.#smallestRefused = Math.min(this.#smallestRefused, inputs.length);
      this.#backlog.add(...halve(inputs));
    }
  }

  #suspect(suspect: Suspect): void {
    const { input } = suspect;
    if (this.#backlog.isHeld(input.group)) {
      this.#backlog.add([input]);
      return;
    }
    this.#backlog.hold(input.group);
    this.#suspects.push(suspect);
    if (++this.#suspectsInARow >= this.#doubtAt) this.#control ??= 'refusals';
  }

  async #deliver({ inputs, ticket }: Call, { vectors, tokens }: Reply): Promise<void> {
    const usable = vectors.filter((vector) => vector !== null);
    if (usable.length === vectors.length) this.#noteSoundAnswer();
    if (usable.length === 0) return;
    const positions = inputs.filter((_, at) => vectors[at]).map((input) => input.position);
    await this.#request.onAnswer({ positions, vectors: usable, tally: this.#tally(ticket.size, tokens) });
  }

  #noteSoundAnswer(): void {
    this.#providerWorks = true;
    this.#suspectsInARow = 0;
  }

  #tally(size: Call['ticket']['size'], tokens = size.tokens): Tally {
    return this.#provider.count(new Tally(), this.#request.collection, this.#request.purpose, { ...size, tokens });
  }

  async #runDueControl(): Promise<void> {
    const isForAmbiguous = this.#control === 'ambiguous';
    const passed = await this.#runControl(isForAmbiguous);
    this.#control = undefined;
    if (passed) {
      this.#doubtAt *= 2;
      this.#blamesInputs ||= isForAmbiguous;
    }
  }

  /** Whether the provider embeds a text that nothing can be wrong with. If not, no document is to blame. */
  async #runControl(despiteFault = false): Promise<boolean> {
    const { client, model } = this.#provider;
    const call = await this.#caller.start({
      choose: () => [toInput(model.documentPrefix + CONTROL_TEXT, '', -1)],
      judge: (reply) => judgeControl(reply, client),
      despiteFault,
    });
    if (!call) return false;
    const { fault, tokens } = await call.reply;
    if (fault?.type === 'provider' && fault.cause === 'rate-limit') return this.#runControl(despiteFault);
    if (fault) {
      this.#caller.paused = await this.#provider.pauseInForce(this.#request.purpose);
      this.#caller.paused ??= { kind: 'outage', reason: fault.reason, until: new Date() };
      return false;
    }
    this.#noteSoundAnswer();
    await writeAtomically(this.#db, this.#tally(call.ticket.size, tokens).writes());
    return true;
  }

  /** Rejects the suspect's document, frees it, or leaves it unsent if the provider turns out to be at fault. */
  async #try({ input, reason, trial }: Suspect): Promise<void> {
    for (const step of trial) {
      if (step === 'suspect') {
        if (!(await this.#failsAgain(input))) return;
      } else if (step === 'control' || !this.#providerWorks) {
        if (!(await this.#runControl())) return;
      }
    }
    this.#rejected.set(input.group, reason);
  }

  async #failsAgain(input: Input): Promise<boolean> {
    const call = await this.#caller.start({
      choose: () => [input],
      judge: (reply, inputs) => this.#judge(reply, inputs),
    });
    if (!call) return false;
    const reply = await call.reply;
    if (reply.fault && reply.fault.type !== 'provider') return true;
    if (reply.vectors.includes(null)) return true;
    if (reply.fault) this.#backlog.add([input]);
    else await this.#deliver(call, reply);
    this.#backlog.release(input.group);
    return false;
  }
}
