import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { omit } from 'es-toolkit';
import { onTestFinished } from 'vitest';
import type { Webhook } from './recording.ts';

const TRANSPORT = [
  'host',
  'connection',
  'content-length',
  'accept',
  'accept-encoding',
  'accept-language',
  'sec-fetch-mode',
];

/** Stands between a CMS and the hook, which cannot start until the CMS has made its tables, and keeps what passes. */
export async function startRelay() {
  const relay = {
    url: '',
    /** Each webhook, once the hook has answered it. */
    passed: [] as Webhook[],
    deliver: undefined as ((webhook: Webhook) => Promise<number>) | undefined,
    refusals: [] as number[],
  };
  const server = createServer(async (request, response) => {
    const webhook = { headers: omit(request.headers, TRANSPORT), body: await text(request) };
    const status = (await relay.deliver?.(webhook)) ?? 202;
    if (status >= 300) relay.refusals.push(status);
    if (relay.deliver) relay.passed.push(webhook);
    response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  relay.url = `http://127.0.0.1:${server.address().port}/hooks/cms`;
  return relay;
}
