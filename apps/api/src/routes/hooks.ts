import { InputError } from '@reembed/core';
import { createReceiver, DeliveryLog, GroupCommit } from '@reembed/ingest';
import type { FastifyInstance } from 'fastify';
import { budgetBodies } from '../body-budget.ts';
import { refusalOf } from '../errors.ts';
import type { ApiOptions } from '../server.ts';

const NO_BODY = Buffer.alloc(0);
const count = { type: 'integer' } as const;
const receiptSchema = { type: 'object', properties: { accepted: count, duplicates: count, ignored: count } } as const;

export async function hookRoutes(app: FastifyInstance, { runtime, transport, keys }: ApiOptions): Promise<void> {
  const commit = new GroupCommit(runtime.intake, runtime.log);
  const deliveries = new DeliveryLog(runtime.db, runtime.log);
  app.addHook('onClose', async () => {
    await commit.close();
    await deliveries.close();
  });

  budgetBodies(app);
  // Signatures cover the raw bytes, whatever the sender calls them.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(['application/json', '*'], { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  for (const [name, hook] of runtime.config.hooks) {
    const receive = createReceiver(name, hook, { collections: keys, commit, seen: transport.seen });
    app.post<{ Body: Buffer | undefined }>(`/hooks/${name}`, {
      bodyLimit: hook.maxBodyBytes,
      schema: { response: { 202: receiptSchema } },
      async handler({ method, url, headers, body = NO_BODY }, reply) {
        const receipt = await receive({ method, url, headers, body });
        deliveries.record(name, 202, receipt);
        reply.code(202);
        return receipt;
      },
      errorHandler(given) {
        const tooLarge = given.code === 'FST_ERR_CTP_BODY_TOO_LARGE';
        const error = tooLarge
          ? new InputError(`the body is larger than ${hook.maxBodyBytes} bytes, this hook's maxBodyBytes`, 413)
          : given;
        const { status, message } = refusalOf(error);
        deliveries.record(name, status, message);
        throw error;
      },
    });
  }

  app.post<{ Params: { name: string } }>('/hooks/:name', async ({ params }) => {
    throw new InputError(`no hook is named ${JSON.stringify(params.name)}`, 404);
  });
}
