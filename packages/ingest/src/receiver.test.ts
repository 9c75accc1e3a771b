import { parseConfig } from '@reembed/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReceiver } from './receiver.ts';
import { seenInMemory } from './seen.ts';

const SHAPES = {
  idOnly: () => ({}),
  textOnly: ({ text }) => ({ data: { text } }),
  eventId: ({ serial }) => ({ eventId: `event-${serial}` }),
  versioned: ({ text, serial }) => ({ version: 1.8e12 + serial, data: { text } }),
  formatVersion: ({ text }) => ({ version: 1, data: { text } }),
  // Several edits can share a whole second.
  wholeSeconds: ({ text }) => ({ updatedAt: '2027-01-01T00:00:00Z', data: { text } }),
};

const edit = fc.record({
  id: fc.constantFrom('a', 'b'),
  text: fc.constantFrom('A', 'B'),
  shape: fc.constantFrom(...Object.keys(SHAPES)),
  deliveries: fc.array(fc.record({ hook: fc.constantFrom('one', 'two'), commitFails: fc.boolean() }), {
    minLength: 1,
    maxLength: 3,
  }),
});

function receivers(fields, commit, seen) {
  const hook = { collection: 'docs', secret: 's', duplicates: { fingerprint: { '*': fields } } };
  const { hooks } = parseConfig({
    collections: { docs: { source: { table: 't', text: 'body' } } },
    hooks: { one: hook, two: hook },
  });
  const collections = new Map([['docs', { keyType: 'text', isMirror: false }]]);
  return (name) => createReceiver(name, hooks.get(name), { collections, commit, seen });
}

test('in any interleaving of edits, retries and failed commits, an acknowledged edit reaches the ledger', async () => {
  let dropped = 0;
  const fingerprint = fc.constantFrom(['data.text'], ['data', 'version'], ['id'], ['updatedAt']);
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(edit, { maxLength: 12 }),
    fingerprint,
    async (scheduler, edits, fields) => {
      const cache = seenInMemory(8);
      const seen = { ...cache, among: scheduler.scheduleFunction(cache.among) };
      const committed = new Set();

      const deliver = async ({ id, shape, text }, serial, { hook, commitFails }) => {
        const commit = {
          async add({ events }) {
            await scheduler.schedule(Promise.resolve());
            if (commitFails) throw new Error('Postgres is away');
            if (events.length) committed.add(serial);
          },
        };
        const body = Buffer.from(JSON.stringify({ id, ...SHAPES[shape]({ text, serial }) }));
        await scheduler.schedule(Promise.resolve());
        const receive = receivers(fields, commit, seen)(hook);
        const receipt = await receive({ method: 'POST', url: '/', headers: { authorization: 'Bearer s' }, body }).catch(
          () => {},
        );
        if (receipt) expect(committed).toContain(serial);
        dropped += receipt?.duplicates ?? 0;
      };
      await scheduler.waitFor(
        Promise.all(edits.flatMap((made, at) => made.deliveries.map((delivery) => deliver(made, at + 1, delivery)))),
      );
    },
  );
  await fc.assert(property, { seed: 20270105, numRuns: 200 });
  expect(dropped).toBeGreaterThan(0);
});
