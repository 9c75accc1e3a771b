import { InputError } from '@reembed/core';

/** `[position, deleteCount, insertedText]`, in UTF-16 code units. */
export type Patch = [number, number, string];

/** One save. It may carry the document's whole text, or the patches since its last save. */
export interface TraceEvent {
  id: string;
  /** Milliseconds from any origin. */
  time: number;
  text?: string | undefined;
  patches?: Patch[] | undefined;
  /** Its line in the file, for messages. */
  line?: number;
}

/** Events in batches, since awaiting each one would take longer than replaying it. */
export type Trace = AsyncIterable<readonly TraceEvent[]> | Iterable<readonly TraceEvent[]>;

export class OutOfOrderError extends InputError {}

/** An event as a line of a trace file, newline included. */
export function traceLine({ id, time }: TraceEvent): string {
  return `${JSON.stringify({ t: time, doc: id })}\n`;
}

export const inTimeOrder = (events: readonly TraceEvent[]) => events.toSorted((a, b) => a.time - b.time);

/** Numbers a trace's documents, keeps their text, and passes each save on. */
export class Documents {
  readonly #numbers = new Map<string, number>();
  readonly #texts = new Map<number, string>();
  readonly #onSave: (document: number, time: number, text: string | undefined) => void;
  events = 0;
  start = 0;
  end = 0;

  constructor(onSave: (document: number, time: number, text: string | undefined) => void) {
    this.#onSave = onSave;
  }

  get size(): number {
    return this.#numbers.size;
  }

  save(event: TraceEvent): void {
    if (this.events++ === 0) this.start = event.time;
    else if (event.time < this.end) {
      throw new OutOfOrderError(`${placeOf(event)} is earlier than the one before. Sort it by time, or pass a file.`);
    }
    this.end = event.time;
    const document = this.#numbers.getOrInsert(event.id, this.#numbers.size);
    this.#onSave(document, event.time, this.#textAfter(document, event));
  }

  #textAfter(document: number, event: TraceEvent): string | undefined {
    if (event.text === undefined && !event.patches) return this.#texts.get(document);
    let text = event.text ?? this.#texts.get(document) ?? '';
    for (const [position, deleted, inserted] of event.patches ?? []) {
      if (position + deleted > text.length) {
        throw new InputError(`${placeOf(event)} has a patch past the end of its document, of length ${text.length}.`);
      }
      text = text.slice(0, position) + inserted + text.slice(position + deleted);
    }
    this.#texts.set(document, text);
    return text;
  }
}

const placeOf = ({ line }: TraceEvent) => (line ? `Line ${line} of the trace` : 'An event of the trace');
