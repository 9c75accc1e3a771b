import { expect, test } from 'vitest';
import { startSystem } from '../harness/system.ts';

test('thin', async () => {
  const system = await startSystem();
  await system.save(1, { title: 'Hello', body: 'otters hold hands' });
  await system.idle();
  expect(await system.chunks()).toHaveLength(1);
  console.log(
    JSON.stringify((await system.api('/api/search?collection=articles&q=otters')).body),
    await system.stats(),
  );
});
