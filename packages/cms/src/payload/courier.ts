import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { standardSignature } from '../standard/signature.ts';

const TIMEOUT = 2000;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 30_000;

interface Letter {
  id: string;
  body: string;
  warn(message: string): void;
}

/** Delivers signed events, and keeps the last one of each document until Reembed takes it. */
export class Courier {
  readonly #url: URL;
  readonly #secret: string;
  readonly #backlog = new Map<string, Letter>();

  constructor(url: URL, secret: string) {
    this.#url = url;
    this.#secret = secret;
  }

  /** Waits for one try, since a script or a serverless function may end with the save. Never rejects. */
  async send(document: string, event: object, warn: Letter['warn']): Promise<void> {
    const letter = { id: randomUUID(), body: JSON.stringify(event), warn };
    // During an outage a save waits for nothing.
    if (this.#backlog.size === 0 && (await this.#settle(letter))) return;
    const draining = this.#backlog.size > 0;
    this.#backlog.set(document, letter);
    if (!draining) void this.#drain();
  }

  async #drain(): Promise<void> {
    for (let pause = FIRST_PAUSE; this.#backlog.size > 0; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      await sleep(pause, undefined, { ref: false });
      for (const [document, letter] of this.#backlog) {
        if (!(await this.#settle(letter))) break;
        if (this.#backlog.get(document) === letter) this.#backlog.delete(document);
        pause = FIRST_PAUSE;
      }
    }
  }

  /** False if another try could succeed. */
  async #settle({ id, body, warn }: Letter): Promise<boolean> {
    const seconds = String(Math.floor(Date.now() / 1000));
    try {
      const response = await fetch(this.#url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'webhook-id': id,
          'webhook-timestamp': seconds,
          'webhook-signature': standardSignature(this.#secret, id, seconds, body),
        },
        body,
        // Following a 301 or 302 would turn the event into a GET.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT),
      });
      const answer = await response.text();
      if (response.ok) return true;
      const final = response.status === 400 || response.status === 413;
      warn(`Reembed answered ${response.status} ${answer.slice(0, 200)}; ${final ? 'dropped' : 'will retry'}`);
      return final;
    } catch (error) {
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
      warn(`Reembed cannot be reached at ${this.#url.origin} (${cause}); will retry`);
      return false;
    }
  }
}
