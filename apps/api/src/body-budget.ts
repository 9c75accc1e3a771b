import { Transform } from 'node:stream';
import { InputError, LIMITS } from '@reembed/core';
import type { FastifyInstance } from 'fastify';

/** Bodies this small are never refused, so a flood of large ones costs ordinary webhooks nothing. */
const SMALL = 64 * 1024;

/**
 * Bounds the large bodies that are being received or wait for their commit. It counts bytes as they come, since a
 * sender that only announced a length could otherwise take the budget for free.
 */
export function budgetBodies(app: FastifyInstance): void {
  let held = 0;
  const refusal = new InputError('too many large requests are in progress; send the event again', 503);

  app.addHook('preParsing', (request, reply, payload, done) => {
    if (Number(request.headers['content-length']) <= SMALL) return done(null, payload);
    let own = 0;
    const release = () => {
      held -= own;
      own = 0;
    };
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, pass) {
        own += chunk.length;
        held += chunk.length;
        if (own <= SMALL || held - own <= LIMITS.bodyBytesInFlight) return pass(null, chunk);
        release();
        payload.unpipe(counted).resume();
        pass(refusal);
      },
    });
    reply.raw.once('close', () => {
      payload.unpipe(counted).resume();
      counted.destroy();
      release();
    });
    // Fastify stops listening once it has refused a body itself.
    counted.on('error', () => {});
    payload.on('error', (error) => counted.destroy(error));
    done(null, payload.pipe(counted));
  });

  // Closing on a sender that is still uploading would reset it before it reads the 503.
  app.addHook('onError', async (_request, reply, error) => {
    if (Object.is(error, refusal)) reply.removeHeader('connection');
  });
}
