import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Documents, readTrace } from '@reembed/simulator';
import { squeeze } from '../harness/queries.ts';
import { drive } from './load.ts';
import { rounded, seconds } from './measure.ts';
import { benchConfig, notify } from './rig.ts';
import { plainWebhook } from './webhooks.ts';

/** An hour in three minutes, with the default window shortened to match. */
const SPEED = 20;
const STEP = 50;
const TEXT_KEY = 'alter table articles alter id type text';

const eventsOf = async (traces: string, name: string) =>
  (await Array.fromAsync(readTrace(join(traces, `${name}.jsonl.gz`)))).flat();

async function start(rig, stack: AsyncDisposableStack, debounce) {
  const database = stack.use(await rig.database());
  await database.sql.unsafe(TEXT_KEY);
  const project = stack.use(
    rig.reembed(database, benchConfig({ debounce, embedding: { dimensions: 16 }, sweep: false })),
  );
  const [api] = [await project.start('api'), await project.start('worker')];
  const before = { ...rig.model.counts };

  async function outcome(final: Map<string, string>) {
    await project.idle();
    const rows =
      await database.sql`select document_id, string_agg(content, '' order by position) as text from reembed.articles_chunks group by 1`;
    const indexed = new Map(rows.map((row) => [row.document_id, squeeze(row.text)]));
    const stale = [...final].filter(([id, text]) => (indexed.get(id) ?? '') !== squeeze(text)).length;
    const [calls, inputs] = ['calls', 'inputs'].map((key) =>
      (rig.model.counts[key] - before[key]).toLocaleString('en'),
    );
    if (stale) process.exitCode = 1;
    return `${calls} calls with ${inputs} chunks; ${stale} of ${final.size.toLocaleString('en')} documents stale`;
  }
  return { sql: database.sql, url: api.url, outcome };
}

/** Each save is written to the source, and then sent as a webhook of its own. */
export async function bursts(rig, { traces }) {
  await using stack = new AsyncDisposableStack();
  const events = await eventsOf(traces, 'bursts');
  const { sql, url, outcome } = await start(rig, stack, {
    quiet: `${30_000 / SPEED}ms`,
    maxWait: `${300_000 / SPEED}ms`,
    settle: `${30_000 / SPEED}ms`,
  });
  const final = new Map<string, string>();
  const steps = Map.groupBy(events.entries(), ([, { time }]) => Math.floor(time / SPEED / STEP)).entries();
  const began = performance.now();
  let ready: string[] = [];
  let refilling: Promise<boolean> | undefined;

  async function refill(): Promise<boolean> {
    const [step, saves] = steps.next().value ?? [];
    if (!saves) return false;
    await sleep(Math.max(0, began + step * STEP - performance.now()));
    const texts = new Map(saves.map(([serial, { id }]) => [id, `save ${serial}`]));
    for (const [id, text] of texts) final.set(id, text);
    await sql`insert into articles (id, body) select * from unnest(${[...texts.keys()]}::text[], ${[...texts.values()]}::text[])
              on conflict (id) do update set body = excluded.body`;
    ready = saves.map(([, { id }]) => plainWebhook(JSON.stringify(id))).reverse();
    return true;
  }
  async function next() {
    while (ready.length === 0) {
      refilling ??= refill().finally(() => {
        refilling = undefined;
      });
      if (!(await refilling)) return undefined;
    }
    return ready.pop();
  }
  const took = await seconds(() => drive(url, 128, next));
  return [
    {
      name: `bursts trace: ${events.length.toLocaleString('en')} webhooks in ${rounded(took)} s`,
      value: await outcome(final),
    },
  ];
}

/** Real edits, sent as fast as they are taken, against a window so short that jobs and saves keep crossing. */
export async function revisions(rig, { traces }) {
  await using stack = new AsyncDisposableStack();
  const events = await eventsOf(traces, 'revisions');
  const { sql, url, outcome } = await start(rig, stack, { quiet: '20ms', settle: '20ms' });
  const final = new Map<string, string>();
  let latest = '';
  const documents = new Documents((_document, _time, text) => {
    latest = text;
  });
  for (const event of events) {
    documents.save(event);
    final.set(event.id, latest);
    await sql`insert into articles (id, body) values (${event.id}, ${latest}) on conflict (id) do update set body = excluded.body`;
    await notify(url, [event.id]);
  }
  return [{ name: `revisions trace: ${events.length.toLocaleString('en')} webhooks`, value: await outcome(final) }];
}
