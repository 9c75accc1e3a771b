import { setTimeout as sleep } from 'node:timers/promises';
import { SECRET } from '../harness/fixtures.ts';
import { seeded } from './random.ts';
import { persist } from './world.ts';

const EDITORS = 8;
const OPEN_DOCUMENTS = 6;
const DELETED = { body: null, slug: null };

/** Unlike any other, and a chunk of its own: two are longer than a chunk may be. */
const paragraph = (id: number, version: number, place: number) =>
  `Passage p${place} of document d${id} was first written in its revision r${version}.`;

function nextRevision(id: number, history, random) {
  const version = history.length;
  const last = history.at(-1);
  const roll = random.fraction();
  if (version > 1 && roll < (last.body ? 0.12 : 0.7)) return history.at(-2);
  if (!last.body) return { body: [0, 1, 2].map((at) => paragraph(id, version, at)).join('\n\n'), slug: `s${version}` };
  if (roll < 0.2) return DELETED;
  if (roll < 0.4) return { ...last, slug: `s${version}` };
  const parts = last.body.split('\n\n');
  const place = random.between(0, parts.length - 1);
  if (roll < 0.48 && parts.length > 1) parts.splice(place, 1);
  else parts.splice(place, roll < 0.58 && parts.length < 6 ? 0 : 1, paragraph(id, version, place));
  return { ...last, body: parts.join('\n\n') };
}

/**
 * People who write, delete and undo. Each leaves a document for good after a few edits, so that last edits, which no
 * later one can make up for, fall all through the run.
 */
export class Editors {
  /** Each document's revisions; the place is the version, and the first is "no such document". */
  readonly histories = new Map();
  /** Every webhook attempt. */
  readonly webhooks = [];
  edits = 0;
  /** Milliseconds before the source shows a new revision. */
  lag = 0;
  readonly #world;
  readonly #seed;
  #stopped = false;

  constructor(world, seed) {
    this.#world = world;
    this.#seed = seed;
  }

  /** Edits at about this many a second until `stop`. */
  async run(perSecond: number) {
    await Promise.all(Array.from({ length: EDITORS }, (_, editor) => this.#work(editor, perSecond / EDITORS)));
  }

  stop() {
    this.#stopped = true;
  }

  /** Saves a revision of each document, then sends the webhook until an api acknowledges it. */
  async edit(ids: number[], random, apis = this.#world.apis) {
    const { sql } = this.#world;
    const revisions = ids.map((id) => {
      const history = this.histories.getOrInsertComputed(id, () => [DELETED]);
      const { body, slug } = nextRevision(id, history, random);
      return { id, version: history.push({ body, slug }) - 1, body, slug };
    });
    await persist(
      () => sql`insert into revisions select *, now() + ${this.lag}::int * interval '1 millisecond'
                from jsonb_to_recordset(${JSON.stringify(revisions)}::text::jsonb) as r(id int, version int, body text, slug text)
                on conflict do nothing`,
    );
    const body = JSON.stringify(revisions.map(({ id, version }) => ({ id, version, eventId: `${id}.${version}` })));
    let turn = random.between(0, apis.length - 1);
    const deliver = () => persist(() => this.#post(apis[turn++ % apis.length], body));
    await deliver();
    for (const { id, version } of revisions) this.histories.get(id)[version].acknowledgedAt = Date.now();
    this.edits += ids.length;
    if (random.fraction() < 0.05) await deliver();
  }

  async #work(editor: number, perSecond: number) {
    const random = seeded(this.#seed, 'editor', editor);
    let opened = 0;
    const open = () => ++opened * EDITORS + editor;
    let documents = Array.from({ length: OPEN_DOCUMENTS }, open);
    while (!this.#stopped) {
      const ids = random.shuffle(documents).slice(0, random.between(1, 4));
      documents = documents.map((id) => (ids.includes(id) && random.fraction() < 0.15 ? open() : id));
      await Promise.all([this.edit(ids, random), sleep((1000 * ids.length) / perSecond)]);
    }
  }

  async #post(api, body: string) {
    const from = Date.now();
    const status = await fetch(`${api.process.url}/hooks/cms`, {
      method: 'POST',
      headers: { authorization: `Bearer ${SECRET}` },
      body,
      signal: AbortSignal.timeout(5000),
    }).then(
      (response) => response.text().then(() => response.status),
      (error) => error.cause?.code ?? error.name,
    );
    this.webhooks.push({ api, status, from, to: Date.now() });
    if (status !== 202) throw new Error(`${api.name} answers ${status}`);
  }
}
