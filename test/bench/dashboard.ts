import { SPANS } from '@reembed/savings';
import { median } from 'es-toolkit';
import { launchBrowser, signIn } from '../harness/browser.ts';
import { ADMIN_TOKEN, articlesConfig } from '../harness/fixtures.ts';
import { runScript } from '../harness/postgres.ts';
import { seconds } from './measure.ts';

const SIZES = [100_000, 1_000_000];
const ROUNDS = 7;
const YEAR = 365 * 86_400;
const REQUESTS = [
  '/api/collections',
  '/api/stats',
  ...['5m', '24h', '7d', '1y', 'all'].map((range) => `/api/savings?range=${range}`),
  '/api/freshness?range=1y',
  '/api/window?collection=articles',
  '/api/document?collection=articles&id=4242',
  '/api/parked',
  '/api/hooks',
  '/api/status',
  '/metrics',
];

/** Every bucket that is kept holds every counter, with 40 buckets of lag. No query here reads the HNSW graph. */
const seed = (documents: number) => `
  insert into articles (id, title) select id, 'Article ' || id from generate_series(1, ${documents}) as id;
  drop index reembed.chunks_1_hnsw;
  insert into reembed.documents_1 (row_key, document_id, metadata, hashes)
    select md5(id::text)::uuid, id, '{}', array[md5(title)::uuid] from articles;
  insert into reembed.chunks_1 (row_key, hash, copied, embedding, content)
    select md5(id::text)::uuid, md5(title)::uuid, false, '[1,0]', title from articles;
  insert into reembed.parked (collection, document_id, reason, events, times)
    select 'articles', id, 'too long', 1, '{}' from articles where id % 1000 = 0;
  insert into reembed.bursts (collection, document_id, events, times, outcome)
    select 'articles', n * 7 % ${documents}, 5, array(select n * 6e4 + edit * 3e3 from generate_series(1, 5) as edit), 'embedded'
    from generate_series(1, 50000) as n;
  insert into reembed.history (span, bucket, collection, counter, amount)
    select span, to_timestamp(coalesce((floor(extract(epoch from now()) / nullif(span, 0)) - back) * span, 0)), 'articles',
      counter, case counter when 'events' then 1000 else 10 end
    from (values (0, 0), ${SPANS.map(({ span, keep }) => `(${span}, ${Math.min(keep, YEAR) / span})`)}) as spans(span, buckets),
      generate_series(0, buckets) as back,
      unnest(
        '{events,duplicate.body,duplicate.eventId,merged,unchanged,removed,shared,embedded,failed,baseline.bytes}'::text[]
        || '{chunks.embedded,chunks.copied,chunks.kept}'::text[]
        || array(select purpose || unit from unnest('{live.,bulk.,search.}'::text[]) purpose, unnest('{calls,tokens,dollars,bytes}'::text[]) unit)
        || array(select 'lag.' || bucket from generate_series(40, 79) as bucket)
      ) as counter;`;

const MAKE_ALL_WAIT = `
  insert into reembed.ledger (collection, document_id, due_at, deadline, check_at, last_at, events, times)
    select 'articles', id, due, due, due, due, 1, array[extract(epoch from due) * 1000]
    from articles, lateral (select now() + id * interval '1 millisecond' as due) as times`;

/** As when no worker runs: a commit for each document, none folded. */
const LEAVE_IN_INBOX = `truncate reembed.ledger;
  insert into reembed.inbox (collection, document_ids, at)
    select 'articles', array[id::text], now() - id * interval '50 milliseconds' from articles order by id desc`;

async function firstAndMedian(work: () => Promise<number>): Promise<string> {
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) times.push(Math.round(await work()));
  return `${median(times.slice(1))} (${times[0]})`;
}

async function timeRequest(url: string): Promise<number> {
  const taken = await seconds(async () => {
    const response = await fetch(url, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    const body = await response.text();
    if (!response.ok) throw new Error(`${url}: ${body}`);
  });
  return taken * 1000;
}

/** From the start of the navigation until a year's chart is in the page, by the browser's own clock. */
async function timePage(browser, url: string): Promise<string> {
  const page = await browser.newPage();
  await signIn(page, url, ADMIN_TOKEN);
  await page.addInitScript(() => {
    globalThis.drawn = new Promise((resolve) => {
      const note = () => document.querySelector('canvas') && resolve(performance.now());
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
  });
  const result = await firstAndMedian(async () => {
    await page.goto('about:blank');
    await page.goto(`${url}/#savings?range=1y`);
    return page.evaluate(() => globalThis.drawn);
  });
  await page.close();
  return result;
}

/** The dashboard's requests, and its load in Chromium, over a year of history and up to a million documents. */
export async function dashboard(rig) {
  await using browser = await launchBrowser();
  const columns: Record<string, string[]> = {};
  for (const documents of SIZES) {
    await using database = await rig.database();
    await using project = rig.reembed(database, articlesConfig({ embedding: { dimensions: 2 } }));
    // With no worker, so that the backlog stays.
    const api = await project.start('api');
    const states = { indexed: seed(documents), 'all waiting': MAKE_ALL_WAIT, 'in the inbox': LEAVE_IN_INBOX };
    for (const [state, script] of Object.entries(states)) {
      for (const step of [script, 'vacuum analyze', 'checkpoint']) await runScript(database.env.DATABASE_URL, step);
      const times = [];
      for (const path of REQUESTS) times.push(await firstAndMedian(() => timeRequest(api.url + path)));
      columns[`${documents.toLocaleString('en')} ${state}`] = [...times, await timePage(browser, api.url)];
    }
  }
  return [
    { name: `ms: the median of ${ROUNDS} (the first)`, value: Object.keys(columns) },
    ...[...REQUESTS, 'the page, to a year of chart'].map((name, row) => ({
      name,
      value: Object.values(columns).map((times) => times[row]),
    })),
  ];
}
