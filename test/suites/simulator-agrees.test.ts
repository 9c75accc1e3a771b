import { setTimeout as sleep } from 'node:timers/promises';
import { simulate } from '@reembed/simulator';
import { expect, test } from 'vitest';
import { articlesConfig, startSystem } from '../harness/system.ts';

const BEAT = 400;
/** A save on each beat marked x. No gap or burst ends within half a beat of a window's edge. */
const RHYTHMS = ['xxx...xx....x', 'xxxxxxxxxxxxx', 'x...x...x...x', '..xxxxxxx..x.'];

test.each([
  { quiet: 1.5 * BEAT, maxWait: 4.5 * BEAT },
  { quiet: 2.5 * BEAT, maxWait: 2.5 * BEAT },
])('the live service and the simulator count the same bursts with %j', { retry: 2 }, async (policy) => {
  const debounce = { quiet: `${policy.quiet}ms`, maxWait: `${policy.maxWait}ms` };
  const system = await startSystem({ config: articlesConfig({ debounce }) });
  const began = performance.now();
  for (let beat = 0; beat < RHYTHMS[0].length; beat++) {
    await sleep(Math.max(0, began + beat * BEAT - performance.now()));
    await system.post(
      'cms',
      RHYTHMS.flatMap((rhythm, id) => (rhythm[beat] === 'x' ? { id } : [])),
    );
  }
  await system.idle();

  // The times that the service itself recorded, so that a slow sender changes both counts alike.
  const live = await system.query('select document_id as id, times from reembed.bursts');
  const events = live.flatMap(({ id, times }) => times.map((time) => ({ id, time }))).sort((a, b) => a.time - b.time);
  const { strategies } = await simulate([events], [policy], { size: 800, overlap: 0 });
  expect(events).toHaveLength(RHYTHMS.join('').replaceAll('.', '').length);
  expect(live).toHaveLength(strategies[0].bursts);
  expect(live.length).toBeGreaterThan(2 * RHYTHMS.length);
});
