import { backfill } from '@reembed/lifecycle';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, reachFromOtherSite, signIn, skipBrowser } from '../harness/browser.ts';
import { startStocked } from '../harness/lifecycle.ts';
import { faults } from '../harness/provider.ts';
import { ADMIN_TOKEN, ARTICLES_TABLE, articlesConfig, paragraphs, startSystem } from '../harness/system.ts';

const HELD = articlesConfig({ debounce: { quiet: '1h', maxWait: '1h' } });
const MARKUP = '<img src=x onerror=alert(1)>#?&/';

describe.skipIf(skipBrowser)('the dashboard', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(options) {
    const { page, faults } = await openPage(browser, options);
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    const region = (name) => page.getByRole('region', { name, exact: true });
    const press = (role, name) => page.getByRole(role, { name, exact: true }).click();
    return { page, region, press };
  }

  test('signs in with the token, which no URL or script gets to keep, and signs out', async () => {
    const system = await startSystem({ worker: false });
    const { page, region, press } = await open();
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await page.goto(system.url);
    await page.getByLabel('Admin token').fill('wrong');
    await page.keyboard.press('Enter');
    await page.getByText('the token is missing or wrong').waitFor();

    await signIn(page, system.url, ADMIN_TOKEN);
    await page.reload();
    await page.getByText('No edits arrived in this range').waitFor();
    await page.getByText('No worker is running').waitFor();
    expect(urls.filter((url) => url.includes(ADMIN_TOKEN) || !url.startsWith(system.url))).toEqual([]);
    expect(await page.evaluate(() => document.cookie + JSON.stringify([localStorage, sessionStorage]))).toBe('[{},{}]');
    expect(await (await page.request.get(`${system.url}/queues`)).text()).toContain('Reembed queues');

    await press('button', 'Sign out');
    await page.getByLabel('Admin token').waitFor();
    expect(await region('Edits received').count()).toBe(0);
    expect((await page.request.get(`${system.url}/queues`)).status()).toBe(401);
  });

  test('another site can neither read nor act through a signed-in browser', async () => {
    const system = await startSystem({ worker: false });
    const { page } = await openPage(browser);
    onTestFinished(() => page.close());
    await signIn(page, system.url, ADMIN_TOKEN);
    const refused = { read: false, posted: false, framed: false };
    expect(await reachFromOtherSite(page, '127.0.0.1', system.url)).toEqual({ ...refused, formStatus: 403 });
    expect(await reachFromOtherSite(page, 'localhost', system.url)).toEqual({ ...refused, formStatus: 401 });
    expect(system.provider.requests).toEqual([]);

    await page.goto(`${system.url}/#documents`);
    await page.getByLabel('Words to find').fill('asked');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByText('Nothing was found.').waitFor();
    expect(system.provider.requests).toMatchObject([{ inputs: ['asked'] }]);
  });

  test('shows what awaits a backfill, its progress, and what the sweep caught', async () => {
    const system = await startStocked({ articles: 30 });
    const { page, region } = await open();
    await signIn(page, `${system.url}/#freshness`, ADMIN_TOKEN);
    await page.getByText('articles has 30 documents not indexed yet').waitFor();

    const held = Promise.withResolvers();
    system.provider.behave(() => held.promise);
    const finished = backfill(system.runtime, 'articles');
    const bar = page.getByRole('progressbar', { name: 'The backfill of articles' });
    await bar.waitFor({ state: 'attached' });
    await page.getByText('0 of 30 documents').waitFor();
    held.resolve();
    await finished;
    await bar.waitFor({ state: 'detached' });
    expect(await page.getByRole('main').innerText()).not.toContain('not indexed yet');

    await system.exec(`update articles set body = 'Silent' where id <= 2`);
    await system.sweep();
    await region('articles').getByText('The sweep caught 2 changes').waitFor();
  });

  test('figures move with no reload, and the page says when they stop', async () => {
    const system = await startSystem({ config: HELD });
    const { page, region } = await open();
    await signIn(page, `${system.url}/#savings?range=5m`, ADMIN_TOKEN);
    for (let save = 1; save <= 12; save++) await system.save(1, { title: `Version ${save}` });
    await region('Edits received').getByText('12 still waiting').waitFor();
    await system.api('/api/flush', {});
    await region('Calls saved').getByText('11', { exact: true }).waitFor();
    await page.getByRole('img', { name: '12 edits and 1 model call over time' }).waitFor();
    expect(await page.getByRole('row', { name: /^Merged/ }).innerText()).toMatch(/\s11\s+91\.6%/);
    expect(await page.getByRole('main').innerText()).not.toContain('$');

    system.provider.behave(() => faults.quota);
    await system.save(2, { title: 'Unpaid' });
    await system.api('/api/flush', {});
    await page.getByText('The provider is refusing our calls over billing').waitFor();

    await page.context().setOffline(true);
    await page.getByText('Disconnected').waitFor();
    await page.context().setOffline(false);
    await page.getByText('Live', { exact: true }).waitFor();

    await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: "A proxy's page" }));
    await page.getByText('Disconnected').waitFor();
  });

  test('looks a document up, embeds it, retries it, and shows its id and text as text', async () => {
    const system = await startSystem({ config: HELD, setup: ARTICLES_TABLE.replace('id int', 'id text') });
    const { page, region, press } = await open({ viewport: { width: 360, height: 740 } });
    system.provider.behave(({ inputs }) => (inputs[0].includes(MARKUP) ? faults.inputTooLongAt(0) : undefined));
    await system.save(MARKUP, { title: MARKUP, body: paragraphs(1) });
    await signIn(page, `${system.url}/#documents`, ADMIN_TOKEN);

    await page.getByLabel('Document id').fill(MARKUP);
    await page.keyboard.press('Enter');
    await page.getByText('1 edit in its window').waitFor();
    await press('button', 'Embed now');
    await region('Parked documents').getByText('too long').waitFor();
    system.provider.behave();
    await press('button', `Retry ${MARKUP}`);
    await page.getByText('The index matches the source.').waitFor();
    expect(await page.getByRole('list', { name: 'Chunks' }).innerText()).toContain(MARKUP);

    await page.getByLabel('Words to find').fill('passage');
    await page.keyboard.press('Enter');
    await region('Search').getByRole('link', { name: MARKUP }).waitFor();

    const views = {
      Freshness: 'From last edit to searchable',
      Window: 'Calls against delay',
      Hooks: 'cms',
      Savings: 'The bill',
    };
    for (const [view, panel] of Object.entries(views)) {
      await press('link', view);
      await region(panel).waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
    }
  });
});
