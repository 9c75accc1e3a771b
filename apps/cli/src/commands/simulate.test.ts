import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const main = fileURLToPath(new URL('../main.ts', import.meta.url));
const input = 't,doc,text\n0,a,One\n1000,a,One two\n9000,b,Three\n';
const simulate = (...args) => execa('node', [main, 'simulate', ...args], { input, reject: false });

test('prints the counts of one strategy as JSON', async () => {
  const { stdout } = await simulate('-', '--ttl', '5s', '--on-insert', '--json', '--price', '1000000');
  expect(JSON.parse(stdout)).toMatchObject({ events: 3, bursts: 2, stale: 1, tokens: 2, dollars: 2 });
});

test('with no arguments, compares strategies on a synthetic trace and recommends one', async () => {
  const { stdout } = await simulate();
  expect(stdout).toContain('set for each 1,000 events');
  expect(stdout).toContain("Recommended: debounce: { quiet: '15s', maxWait: '2m' }");
});

test('refuses a window that the service would refuse', async () => {
  const { exitCode, stderr } = await simulate('-', '--quiet', '1m', '--max-wait', '5s');
  expect(exitCode).toBe(1);
  expect(stderr).toContain('must not be above maxWait');
});
