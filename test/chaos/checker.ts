import { lexicalVector } from '@reembed/stand-in';
import { sumBy } from 'es-toolkit';
import { squeeze } from '../harness/queries.ts';
import { DIMENSIONS } from './schema.ts';

const TAKEOVER = 45_000;
const SENDERS_PATIENCE = 2000;
/** After its link is back, an api may still be waiting out a connection that died. */
const RECONNECTION = 10_000;
/** A call is in flight from a moment before it is sent until its vectors are stored. */
const STORING = 2000;

const same = (a: string | null, b: string | null) => a === b || (a && b && squeeze(a) === squeeze(b));
const overlaps = (span, fault, before: number, after: number) =>
  span.to + before >= fault.from && span.from <= fault.to + after;
const longest = (spans) => spans.reduce((most, { from, to }) => Math.max(most, to - from), 0);

/** Each check gives its `violations`, by the property that they break, and its `figures`. */
async function checkFinalIndex({ world: { sql } }) {
  const rows = await sql`
    select id, source.body, source.slug, indexed.body as "indexedBody", indexed.slug as "indexedSlug"
    from (select * from articles where body is not null) as source full join (
      select document_id::int as id, string_agg(content, ' ' order by position) as body, min(metadata ->> 'slug') as slug
      from reembed.articles_chunks group by 1
    ) as indexed using (id)`;
  const wrong = rows.filter((row) => !same(row.body, row.indexedBody) || row.slug !== row.indexedSlug);
  const parked = await sql`select document_id, reason from reembed.parked`;
  const owed = await sql`select document_id, error from reembed.ledger`;
  return {
    violations: {
      'lost edit': wrong.map(({ id }) => `document ${id} differs from its source`),
      'parked document': parked.map((row) => `document ${row.document_id}: ${row.reason}`),
      'never drained': owed.map((row) => `document ${row.document_id} is still in the ledger (${row.error})`),
    },
  };
}

/** Every state that was ever committed must be a whole revision, and no earlier one than the state before it. */
async function checkEveryState({ world: { sql }, editors }) {
  const [mixed, stale] = [[], []];
  const states = await sql`select id, body, slug from states order by sequence`;
  for (const [id, own] of Map.groupBy(states, (state) => state.id)) {
    const history = editors.histories.get(id);
    // Metadata may run ahead of the text, which waits for the model.
    const reached = { body: 0, slug: 0 };
    for (const state of own) {
      for (const field of ['body', 'slug']) {
        const matches = (revision) => same(revision[field], state[field]);
        const version = history.findIndex((revision, at) => at >= reached[field] && matches(revision));
        if (version >= 0) reached[field] = version;
        else if (history.some(matches)) stale.push(`the ${field} of document ${id} went back from r${reached[field]}`);
        else mixed.push(`document ${id} held a ${field} that no revision has`);
      }
    }
  }
  return { violations: { 'stale write': stale, 'mixed document': mixed }, figures: { statesChecked: states.length } };
}

async function checkVectors({ world: { sql } }) {
  const vectors = await sql`select content, embedding from vectors`;
  const wrong = vectors.filter(({ content, embedding }) => {
    const expected = lexicalVector(content, DIMENSIONS);
    return !JSON.parse(embedding).every((value, at) => Math.abs(value - expected[at]) < 0.002);
  });
  return {
    violations: { 'wrong vector': wrong.map(({ content }) => content) },
    figures: { vectorsChecked: vectors.length },
  };
}

/** A text may be paid for once each time that it enters its document, and again only for a call that a fault hit. */
function checkPayments({ world, editors, faults }) {
  const entries = new Map<string, number>();
  for (const history of editors.histories.values()) {
    for (const [at, { body }] of history.entries()) {
      for (const text of body?.split('\n\n') ?? []) {
        if (!history[at - 1].body?.includes(text)) entries.set(text, (entries.get(text) ?? 0) + 1);
      }
    }
  }
  const canLose = (fault, { port }) => fault.target === world.database || fault.target.links?.model.port === port;
  const payments = world.model.payments.flatMap((call) => {
    const wasHit = faults.some((fault) => canLose(fault, call) && overlaps(call, fault, STORING, STORING));
    return call.inputs.map((text) => ({ text: text.trim(), wasHit, call }));
  });

  const unexcused = [];
  let paidTwice = 0;
  for (const [text, own] of Map.groupBy(payments, ({ text }) => text)) {
    // The embedder's own probes are no document's text.
    if (!text.startsWith('Passage')) continue;
    const extra = Math.max(0, own.length - (entries.get(text) ?? 0));
    paidTwice += extra;
    if (extra > sumBy(own, ({ wasHit }) => Number(wasHit))) {
      unexcused.push(`"${text}" at ${own.map(({ call }) => new Date(call.from).toISOString().slice(11))}`);
    }
  }
  return {
    violations: { 'paid twice': unexcused },
    figures: { modelCalls: world.model.payments.length, chunksPaid: payments.length, chunksPaidTwice: paidTwice },
  };
}

/** Whatever happens to workers, Redis or the model, an api that can reach Postgres accepts. */
function checkWebhooks({ world, editors, faults, watch }) {
  const undisturbed = editors.webhooks.filter(
    (webhook) =>
      !faults.some(
        (fault) => [world.database, webhook.api].includes(fault.target) && overlaps(webhook, fault, 0, RECONNECTION),
      ),
  );
  const refused = undisturbed.filter(({ status, from, to }) => status !== 202 || to - from > SENDERS_PATIENCE);
  return {
    violations: {
      'webhook held up': [
        ...refused.map(({ api, status, from, to }) => `${api.name} gave ${status} after ${to - from} ms`),
        ...watch.blockedWebhooks.map(({ wait_event }) => `a commit waited for a ${wait_event} lock`),
      ],
    },
    figures: { webhooksChecked: undisturbed.length, slowestWebhookMs: longest(undisturbed) },
  };
}

function checkTakeover({ watch }) {
  const claims = [...watch.claims.values()];
  const late = claims.filter(({ from, to }) => to - from > TAKEOVER);
  return {
    violations: {
      'late takeover': late.map(({ from, to }) => `a claim of ${new Date(from).toISOString()} lasted ${to - from} ms`),
    },
    figures: { longestClaimMs: longest(claims) },
  };
}

function checkProcesses({ world, wedged }) {
  const crashes = world.members.flatMap(({ name, crashes }) =>
    crashes.map((exit) => `${name}: ${JSON.stringify(exit)}`),
  );
  const leaks = world.members.flatMap(({ lives }) => lives.flat()).map((entry) => JSON.stringify(entry));
  return {
    violations: {
      'needs a restart': [...crashes, ...wedged],
      'text in a log': leaks.filter((line) => line.includes('Passage p')),
    },
  };
}

export async function check(run) {
  const checks = [
    checkFinalIndex,
    checkEveryState,
    checkVectors,
    checkPayments,
    checkWebhooks,
    checkTakeover,
    checkProcesses,
  ];
  const results = await Promise.all(checks.map((one) => one(run)));
  const violations = results.flatMap((result) => Object.entries(result.violations));
  return {
    violations: Object.fromEntries(violations.filter(([, cases]) => cases.length)),
    figures: Object.assign({}, ...results.map(({ figures }) => figures)),
  };
}
