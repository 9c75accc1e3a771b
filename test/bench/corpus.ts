import { Writer } from '@reembed/text/writer';
import { chunk } from 'es-toolkit';

const DOCUMENT_LENGTH = 8000;

/** Seeded documents of 8 KB, with ids from 1. */
export class Corpus {
  readonly #writer = new Writer(7, 'latin');
  readonly bodies: string[];

  constructor(documents: number) {
    this.bodies = Array.from({ length: documents }, () => this.#writer.document(DOCUMENT_LENGTH));
  }

  async load(sql): Promise<void> {
    const rows = this.bodies.map((body, at) => ({ id: at + 1, body, slug: `group${at % 10}` }));
    for (const batch of chunk(rows, 500)) await sql`insert into articles ${sql(batch)}`;
    await sql`analyze articles`;
  }

  /** Changes one paragraph of each, in every database given. */
  async edit(ids: number[], ...databases): Promise<void> {
    for (const id of ids) this.bodies[id - 1] = this.#writer.touch(this.bodies[id - 1]);
    const bodies = ids.map((id) => this.bodies[id - 1]);
    for (const sql of databases) {
      await sql`update articles set body = edit.body, updated_at = now()
                from unnest(${ids}::int[], ${bodies}::text[]) as edit(id, body) where articles.id = edit.id`;
    }
  }
}
