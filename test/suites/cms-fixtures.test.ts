import { expect, test } from 'vitest';
import { standardSignature } from '../../packages/cms/src/standard/signature.ts';
import { followStory } from '../real-cms/follow.ts';
import { loadRecording, rowsScript } from '../real-cms/recording.ts';
import { STORIES } from '../real-cms/stories/index.ts';
import { HOOK_SECRET } from '../real-cms/story.ts';

/** A recorded signature is too old to pass. */
function signedNow({ headers, body }) {
  if (!headers['webhook-signature']) return { headers, body };
  const seconds = String(Math.floor(Date.now() / 1000));
  const signature = standardSignature(HOOK_SECRET, headers['webhook-id'], seconds, body);
  return { headers: { ...headers, 'webhook-timestamp': seconds, 'webhook-signature': signature }, body };
}

test.for(STORIES)('$name: its recorded tables and webhooks leave the right index', async (story) => {
  const { setup, steps } = await loadRecording(story);
  expect(
    steps.map(({ name }) => name),
    'run RECORD=1 pnpm test:cms',
  ).toEqual(story.steps.map(({ name }) => name));
  const { system, deliver, check } = await followStory(story, { setup });

  for (const [at, { changed, webhooks }] of steps.entries()) {
    await system.exec(rowsScript(changed));
    for (const webhook of webhooks) expect(await deliver(signedNow(webhook))).toBeLessThan(300);
    await check(story.steps[at]);
  }
});
