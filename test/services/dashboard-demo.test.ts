import { once } from 'node:events';
import { get } from 'node:http';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, reachFromOtherSite, skipBrowser } from '../harness/browser.ts';
import { makeProject } from '../harness/processes.ts';

let url: string;
let project;

beforeAll(async () => {
  project = makeProject({ config: {} });
  // The folder has no Markdown, so there are no simulated editors, and the counts are this test's own.
  const demo = execa(process.execPath, [project.cli, 'demo', project.folder], {
    cwd: project.folder,
    env: { PORT: '0' },
    reject: false,
  });
  project.running.add(demo);
  let output = '';
  for (const stream of [demo.stdout, demo.stderr]) {
    stream.on('data', (data) => {
      output += data;
    });
  }
  while (!url) {
    await Promise.race([once(demo.stdout, 'data'), demo.then(() => Promise.reject(new Error(output)))]);
    url = /Dashboard +(\S+)/.exec(output)?.[1];
  }
});
afterAll(() => project.close());

test.skipIf(skipBrowser)("in the demo's editor, saves pile up, cost one call, and are then found", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, faults } = await openPage(browser);
  await page.goto(url);
  const words = 'zebra crossing';
  await page.getByLabel('Your note').pressSequentially(words);
  await page.getByText(/saves waiting, no model call yet/).waitFor();
  await page.getByText(`${words.length} saves, 1 model call`).waitFor();
  await page.getByRole('img', { name: `${words.length} edits and 1 model call over time` }).waitFor();

  await page.getByLabel('Words to find').fill('zebra');
  await page.keyboard.press('Enter');
  await page.getByRole('list', { name: 'Results' }).getByText(words).waitFor();
  expect(faults).toEqual([]);
});

test.skipIf(skipBrowser)('a page of another site can neither read nor act through the demo', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page } = await openPage(browser);
  const refused = { read: false, posted: false, framed: false, formStatus: 403 };
  for (const host of ['127.0.0.1', 'localhost']) expect(await reachFromOtherSite(page, host, url)).toEqual(refused);
});

test('the demo needs no token, and refuses other sites', async () => {
  // `fetch` would not send a Host of our choosing.
  async function answer(path, headers) {
    const [response] = await once(get(url + path, { headers }), 'response');
    return response.resume();
  }
  const { port } = new URL(url);
  const own = [{}, { authorization: 'Bearer anything' }, { host: `localhost:${port}` }, { origin: url }];
  const foreign = [
    { origin: 'https://other.test' },
    { 'sec-fetch-site': 'cross-site' },
    { host: `other.test:${port}`, origin: `http://other.test:${port}`, 'sec-fetch-site': 'same-origin' },
  ];
  for (const path of [
    '/api/stats',
    '/api/search?collection=articles&q=a',
    '/api/demo/note',
    '/metrics',
    '/queues/api/queues',
  ]) {
    for (const headers of own) expect((await answer(path, headers)).statusCode, path).toBe(200);
    for (const headers of foreign) expect((await answer(path, headers)).statusCode, path).toBe(403);
  }
  for (const path of ['/', '/queues']) {
    expect((await answer(path, { host: `other.test:${port}` })).statusCode).toBe(403);
    expect((await answer(path, {})).headers['content-security-policy']).toContain("frame-ancestors 'none'");
  }
});
