import { existsSync } from 'node:fs';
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
