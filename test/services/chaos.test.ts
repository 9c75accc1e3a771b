import { expect, test } from 'vitest';
import { MUTANTS, removeSafeguard } from '../chaos/mutants.ts';
import { runChaos } from '../chaos/run.ts';
import { bundleCli } from '../harness/processes.ts';

const PACE = { queue: 'redis', seed: 1, perSecond: 40, gap: 2000 };
const LONG = { timeout: 300_000 };

test('no edit is lost, stale or paid for twice while processes and servers fail', LONG, async () => {
  const only = [
    'kill a worker in mid-transaction',
    'make the model shuffle its answers',
    'kill an api',
    'wipe Redis',
    'lag the source',
    'freeze a worker',
    'fail index writes',
    'rate-limit the model',
    'crash Postgres',
    'make the model answer NaN',
  ];
  const { violations, figures, struck } = await runChaos({ ...PACE, cli: await bundleCli('tests/chaos'), only });
  expect(violations).toEqual({});
  expect(Object.keys(struck)).toEqual(only);
  expect(figures.statesChecked).toBeGreaterThan(50);
});

test.for([
  // What a late write breaks depends on the edit that it overwrites.
  ['fence', ['stale write', 'mixed document']],
  ['lease', ['paid twice']],
])('the checker fails without the %s', LONG, async ([safeguard, expected]) => {
  const cli = await bundleCli(`tests/chaos-${safeguard}`);
  removeSafeguard(cli, safeguard);
  const { violations } = await runChaos({ ...PACE, cli, only: MUTANTS[safeguard].faults, drainWithin: 3000 });
  expect(Object.keys(violations)).toContainEqual(expect.toBeOneOf(expected));
});
