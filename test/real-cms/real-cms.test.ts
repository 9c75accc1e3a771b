import { isEqual, pickBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { openDatabase } from '../harness/database.ts';
import { followStory } from './follow.ts';
import { startCms } from './project.ts';
import { readRows, saveRecording } from './recording.ts';
import { startRelay } from './relay.ts';
import { STORIES } from './stories/index.ts';

test.for(STORIES)('$name: each edit in the real CMS leaves the right index', async (story) => {
  const { db, url, exec } = await openDatabase({ migrated: false });
  const relay = await startRelay();
  const { editor, stop } = await startCms(story, url, relay.url);

  const reader = new URL(url);
  reader.username = `reader_${story.name.replaceAll('-', '_')}`;
  await exec(`create role ${reader.username} login; grant select on all tables in schema public to ${reader.username}`);
  const pipeline = await followStory(story, { env: { SOURCE_DATABASE_URL: reader.href }, sourceDb: db, settle: '1s' });
  relay.deliver = pipeline.deliver;

  let before = await readRows(db, story);
  const recorded = [{ name: 'start', webhooks: [], changed: before }];
  for (const step of story.steps) {
    await step.act(editor);
    await expect.poll(() => relay.passed.length, { message: `${step.name}: webhooks` }).toBe(step.webhooks);
    expect(relay.refusals, step.name).toEqual([]);
    await pipeline.check(step);
    expect(relay.passed, `${step.name}: late webhooks`).toHaveLength(step.webhooks);

    const after = await readRows(db, story);
    const changed = pickBy(after, (rows, table) => !isEqual(rows, before[table]));
    recorded.push({ name: step.name, webhooks: relay.passed.splice(0), changed });
    before = after;
  }

  await stop();
  if (process.env.RECORD) await saveRecording(db, url, story, recorded);
});
