import { detectCms } from '@reembed/presets';
import { expect } from 'vitest';
import { squeeze } from '../harness/queries.ts';
import { EMBEDDING, QUICK, startSystem } from '../harness/system.ts';
import type { Webhook } from './recording.ts';
import { HOOK_SECRET, type Indexed, type Step, type Story, UNSEEN } from './story.ts';

/** Starts the pipeline on a CMS's database, with the routes that `detectCms` proposes, to check a story's steps. */
export async function followStory(story: Story, { setup = '', env = {}, sourceDb = undefined, settle = QUICK.settle }) {
  const sources = Object.entries(story.sources);
  // Through a URL of its own, a source that keeps other locales after a removal looks like a replica that lags.
  const debounce = { ...QUICK, settle, maxSettle: '3s' };
  const collections = Object.fromEntries(
    sources.map(([, [name, source]]) => [name, { source, debounce, embedding: EMBEDDING }]),
  );
  const system = await startSystem({ setup, env, config: { collections }, worker: false });

  const detected = await detectCms(sourceDb ?? system.db);
  expect(detected.cms).toBe(story.cms);
  expect(Object.fromEntries(detected.contentTypes.map(({ contentType, table }) => [contentType, table]))).toEqual(
    Object.fromEntries(sources.map(([contentType, [, source]]) => [contentType, source.preset.table])),
  );
  const routes = detected.contentTypes.flatMap(({ contentType, related }) => {
    const [collection] = story.sources[contentType];
    return [
      [contentType, collection],
      ...related.map(({ contentType: part, lookup }) => [part, { collection, lookup }]),
    ];
  });
  const hooks = { cms: { sender: story.cms, secret: HOOK_SECRET, routes: Object.fromEntries(routes) } };
  const { url } = await system.startProcess({ api: true, worker: true, config: { collections, hooks } });

  const expected: Indexed = {};
  let calls = 0;
  return {
    system,
    deliver: async (webhook: Webhook) => (await fetch(`${url}/hooks/cms`, { method: 'POST', ...webhook })).status,

    /** Call it once the step's webhooks have been answered. */
    async check(step: Step) {
      await system.idle();
      Object.assign(expected, step.index);
      for (const name of Object.keys(collections)) {
        const rows = Map.groupBy(await system.chunks(name), ({ id, variant }) => `${id}/${variant}`).values();
        expect(
          [...rows].map((chunks) => [chunks[0].variant, squeeze(chunks.map(({ content }) => content).join(''))]),
          `${step.name}: ${name}`,
        ).toEqual((expected[name] ?? []).map(([variant, text]) => [variant, squeeze(text)]));
      }
      const spent = system.provider.requests.length - calls;
      calls += spent;
      expect(spent, `${step.name}: model calls`).toBeLessThanOrEqual(step.index && !step.free ? (step.saves ?? 1) : 0);
      expect(system.provider.requests.flatMap(({ inputs }) => inputs).join(), step.name).not.toContain(UNSEEN);
    },
  };
}
