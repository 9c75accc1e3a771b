import { randomUUID } from 'node:crypto';
import { type Config, parseConfig, storableText, UserError } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';

export const COLLECTION = 'articles';
export const QUIET_SECONDS = 2;

export interface Article {
  id: string;
  title: string;
  body: string;
}

/** A CMS of one table, which tells Reembed of each save by a real webhook. */
export class DemoCms {
  readonly #db: Queryable;
  readonly #secret = randomUUID();
  /** Reembed's URL, once it listens. */
  url = '';

  constructor(db: Queryable) {
    this.#db = db;
  }

  async install(): Promise<void> {
    await this.#db.query(sql`create table articles (id text primary key, title text not null, body text not null)`);
  }

  config(embedding: Record<string, unknown>, chunking?: { size: number }): Config {
    const source = { table: 'articles', text: [{ column: 'body', format: 'markdown' }], metadata: ['title'] };
    const debounce = { quiet: `${QUIET_SECONDS}s`, maxWait: '20s', settle: '1s' };
    return parseConfig({
      collections: { [COLLECTION]: { source, debounce, embedding, chunking } },
      hooks: { cms: { collection: COLLECTION, secret: this.#secret } },
    });
  }

  /** Writes with no webhook, as for content that was there before Reembed. */
  async store({ id, title, body }: Article): Promise<void> {
    await this.#db.query(
      sql`insert into articles values (${id}::text, ${storableText(title)}::text, ${storableText(body)}::text)
          on conflict (id) do update set title = excluded.title, body = excluded.body`,
    );
  }

  async save(article: Article): Promise<void> {
    await this.store(article);
    await this.#announce(article.id);
  }

  async remove(id: string): Promise<void> {
    await this.#db.query(sql`delete from articles where id = ${id}::text`);
    await this.#announce(id);
  }

  async #announce(id: string): Promise<void> {
    const response = await fetch(`${this.url}/hooks/cms`, {
      method: 'POST',
      headers: { authorization: `Bearer ${this.#secret}`, 'content-type': 'application/json' },
      body: JSON.stringify({ id }),
    });
    const answer = await response.text();
    if (!response.ok) throw new UserError(`the webhook for ${id} was refused: ${answer}`);
  }
}
