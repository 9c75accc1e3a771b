import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { packageRoot } from '@reembed/core';
import { chromium } from 'playwright-core';
import { findProgram } from './servers.ts';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const skipBrowser = !executablePath && !process.env.REQUIRE_ALL_SUITES;

export function launchBrowser() {
  if (!executablePath) throw new Error('Chromium is not installed');
  if (!existsSync(join(packageRoot(), 'dist/dashboard'))) throw new Error('run `pnpm build` first');
  return chromium.launch({ executablePath, args: QUIET });
}

/** A page with cookies of its own. `faults` collects script errors, dialogs and breaches of the content policy. */
export async function openPage(browser, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(20_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    faults.push(`a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  return { page, faults };
}

export async function signIn(page, url: string, token: string) {
  await page.goto(url);
  await page.getByLabel('Admin token').fill(token);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
}

/**
 * Opens another site, on a loopback port of its own, and from there tries each way that a page has to reach `url`.
 * As 127.0.0.1 it shares the browser's cookies with `url`; as localhost it does not.
 */
export async function reachFromOtherSite(page, host: string, url: string) {
  const site = createServer((_request, response) => response.setHeader('content-type', 'text/html').end('<p>Other'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  using _site = { [Symbol.dispose]: () => site.close().closeAllConnections() };
  await page.goto(`http://${host}:${site.address().port}`);

  const { read, posted } = await page.evaluate(async (url) => {
    const succeeds = (path, options) =>
      fetch(url + path, { credentials: 'include', ...options }).then(
        ({ ok }) => ok,
        () => false,
      );
    const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
    await succeeds('/api/search?collection=articles&q=unasked', { mode: 'no-cors' });
    await new Promise((onload) => add('iframe', { src: url, onload }));
    add('form', { method: 'post', action: `${url}/api/flush` });
    const json = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    return { read: await succeeds('/api/stats'), posted: await succeeds('/api/flush', json) };
  }, url);
  const framed = page.frames().some((frame) => frame.url().startsWith(url));
  const [answer] = await Promise.all([
    page.waitForResponse((response) => response.request().isNavigationRequest()),
    page.evaluate(() => document.forms[0].submit()),
  ]);
  await page.waitForURL(`${url}/api/flush`);
  return { read, posted, framed, formStatus: answer.status() };
}
