import { type CallLimits, endOfCall, type Input } from './pack.ts';

interface Run {
  inputs: Input[];
  from: number;
}

/** A request's unsent inputs, as runs that never share a call. The newest run goes first. */
export class Backlog {
  #runs: Run[] = [];
  /** The inputs of documents under suspicion, which are not worth paying for yet. */
  readonly #held = new Map<string, Input[]>();
  #chosen?: { run: Run; end: number };

  get isEmpty(): boolean {
    return this.#runs.length === 0;
  }

  add(...runs: Input[][]): void {
    for (const inputs of runs.toReversed()) if (inputs.length > 0) this.#runs.push({ inputs, from: 0 });
  }

  /** The next call's inputs. They stay in the backlog until `take`. */
  async choose(limits: CallLimits): Promise<Input[]> {
    for (let run = this.#runs.at(-1); run; run = this.#runs.at(-1)) {
      const end = await endOfCall(run.inputs, run.from, limits);
      const inputs = run.inputs.slice(run.from, end);
      this.#chosen = { run, end };
      if (!inputs.some((input) => this.#held.has(input.group))) return inputs;

      this.take();
      for (const input of inputs) this.#held.get(input.group)?.push(input);
      this.add(inputs.filter((input) => !this.#held.has(input.group)));
    }
    return [];
  }

  take(): void {
    if (!this.#chosen) return;
    const { run, end } = this.#chosen;
    run.from = end;
    if (end === run.inputs.length) this.#runs.splice(this.#runs.lastIndexOf(run), 1);
    this.#chosen = undefined;
  }

  isHeld(group: string): boolean {
    return this.#held.has(group);
  }

  hold(group: string): void {
    this.#held.getOrInsert(group, []);
  }

  release(group: string): void {
    this.add(this.#held.get(group) ?? []);
    this.#held.delete(group);
  }
}
