import { once } from 'node:events';
import { SEEN_CLIENT_OPTIONS, seenInRedis } from '@reembed/ingest';
import { reachRedis } from '@reembed/queue';
import { expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../harness/cluster.ts';
import { closing, range } from '../harness/deployment.ts';
import { startRedis } from '../harness/servers.ts';

async function openSeen(url, installation) {
  const client = (await reachRedis(url))(SEEN_CLIENT_OPTIONS);
  onTestFinished(() => client.disconnect());
  await once(client, 'ready');
  return seenInRedis(() => client, installation);
}

test.for([
  ['a server', startRedis],
  ['a cluster', startCluster],
])('on %s, requests that share a command each get their own answer and lifetime', async ([, start]) => {
  const { url } = await closing(start());
  const [writer, reader, stranger] = await Promise.all(['ours', 'ours', 'theirs'].map((name) => openSeen(url, name)));
  // More keys than one command takes.
  const requests = range(1, 700).map((at) => [`new ${at}`, `lasting ${at}`, `brief ${at}`]);
  for (const [, lasting, brief] of requests) {
    writer.remember([lasting], 600_000);
    writer.remember([brief], 10.5);
  }

  await expect
    .poll(() => Promise.all(requests.map((keys) => reader.among(keys))))
    .toEqual(requests.map(([, lasting]) => new Set([lasting])));
  expect(await stranger.among(requests.flat())).toEqual(new Set());
});
