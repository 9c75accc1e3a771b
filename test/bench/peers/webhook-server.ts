// What a team would write in place of Reembed's api: Fastify in front of a queue's own debounce.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { Queue } from 'bullmq';
import { sendMessage } from 'execa';
import Fastify from 'fastify';
import { Redis } from 'ioredis';
import { SECRET } from '../../harness/fixtures.ts';

const QUIET = 30_000;
const { DATABASE_URL: connectionString, REDIS_URL } = process.env;

const debouncers = {
  async bullmq() {
    // Left at its defaults: ioredis's auto-pipelining makes this slower.
    const queue = new Queue(`documents-${process.pid}`, { connection: new Redis(REDIS_URL) });
    return (id) =>
      queue.add(
        'embed',
        { id },
        { delay: QUIET, deduplication: { id: `doc-${id}`, ttl: QUIET, extend: true, replace: true } },
      );
  },
  async 'pg-boss'() {
    const { PgBoss } = await import('pg-boss');
    const boss = await new PgBoss({ connectionString }).start();
    await boss.createQueue('embed');
    return (id) => boss.sendDebounced('embed', { id }, null, QUIET / 1000, String(id));
  },
  async 'graphile-worker'() {
    const { Logger, makeWorkerUtils } = await import('graphile-worker');
    const utils = await makeWorkerUtils({ connectionString, logger: new Logger(() => () => {}) });
    await utils.migrate();
    return (id) => utils.addJob('embed', { id }, { jobKey: `doc-${id}`, runAt: new Date(Date.now() + QUIET) });
  },
};
const debounce = await debouncers[process.argv[2]]();

function matches(given = '', expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

const app = Fastify();
app.post('/hooks/cms', async ({ headers, body }, reply) => {
  if (!matches(headers.authorization, `Bearer ${SECRET}`)) return reply.code(401).send();
  await debounce(body.id);
  return reply.code(202).send({ accepted: 1 });
});
app.register(async (signed) => {
  signed.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  signed.post('/hooks/signed', async ({ headers, body }, reply) => {
    const hmac = createHmac('sha256', SECRET)
      .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.`)
      .update(body);
    if (!matches(headers['webhook-signature'], `v1,${hmac.digest('base64')}`)) return reply.code(401).send();
    await debounce(JSON.parse(body).data.id);
    return reply.code(202).send({ accepted: 1 });
  });
});
await sendMessage(await app.listen({ host: '127.0.0.1', port: 0 }));
