import { type Logger, type Loop, startLoop, storableText } from '@reembed/core';
import { jsonb, type Queryable, sql } from '@reembed/db';
import type { Receipt } from './receiver.ts';

/** For each hook, of accepted requests and of refused ones, so that neither pushes the other out. */
const KEPT = 20;

export interface Delivery {
  hook: string;
  at: Date;
  status: number;
  detail: string;
}

/** Most are pushed out before the next write, so they are not worth a date or a sentence until then. */
type Noted = Pick<Delivery, 'hook' | 'status'> & { at: number; outcome: Receipt | string };

/** Keeps each hook's latest requests, written once a second and off the webhook's path. */
export class DeliveryLog {
  readonly #db: Queryable;
  readonly #loop: Loop;
  #accepted = new Map<string, Noted[]>();
  #refused = new Map<string, Noted[]>();

  constructor(db: Queryable, log: Logger) {
    this.#db = db;
    this.#loop = startLoop({ name: 'recording deliveries', log, every: 1000 }, () => this.#flush());
  }

  record(hook: string, status: number, outcome: Receipt | string): void {
    const latest = (status < 300 ? this.#accepted : this.#refused).getOrInsertComputed(hook, () => []);
    if (latest.push({ hook, at: Date.now(), status, outcome }) > KEPT) latest.shift();
  }

  async close(): Promise<void> {
    await this.#loop.stop();
    await this.#flush().catch(() => {});
  }

  async #flush(): Promise<void> {
    const deliveries = [...this.#accepted.values(), ...this.#refused.values()].flat();
    if (deliveries.length === 0) return;
    this.#accepted = new Map();
    this.#refused = new Map();
    const storable = deliveries.map(({ at, outcome, ...delivery }) => ({
      ...delivery,
      at: new Date(at),
      detail:
        typeof outcome === 'string'
          ? storableText(outcome.slice(0, 300))
          : `${outcome.accepted} accepted, ${outcome.duplicates} duplicate, ${outcome.ignored} ignored`,
    }));
    await this.#db.query(
      sql`with pruned as (
            delete from reembed.deliveries where id = any(array(
              select id from reembed.deliveries where id in (
                select id from (
                  select id, row_number() over (partition by hook, status < 300 order by id desc) as age from reembed.deliveries
                ) as aged where age > ${KEPT}::int
              ) for update skip locked
            ))
          )
          insert into reembed.deliveries (hook, at, status, detail)
          select * from jsonb_to_recordset(${jsonb(storable)}) as delivery(hook text, at timestamptz, status int, detail text)
          order by at`,
    );
  }
}

/** Newest first. */
export function listDeliveries(db: Queryable): Promise<Delivery[]> {
  return db.query<Delivery>(sql`select hook, at, status, detail from reembed.deliveries order by at desc, id desc`);
}
