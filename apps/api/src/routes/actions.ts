import { enqueue, flush, foldAll, policiesOf, retryParked } from '@reembed/ledger';
import { collectionOf } from '@reembed/sync';
import type { FastifyInstance } from 'fastify';
import { affectedSchema, documentRef, type Scope, scopeSchema } from '../contract/documents.ts';
import type { ApiOptions } from '../server.ts';
import { typed } from '../typed-routes.ts';
import { idIn } from './documents.ts';

const schema = { tags: ['Documents'], response: { 200: affectedSchema } };

export async function actionRoutes(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const { runtime } = options;
  const { db } = runtime;
  const takeInEvents = () => foldAll(db, policiesOf(runtime.config));

  /** Checks the scope, and returns a function that runs an action on each collection in it. */
  function within({ collection: given, ids }: Scope) {
    const collections = given === undefined ? [...runtime.collections.values()] : [collectionOf(runtime, given)];
    const parts = collections.map((collection) => ({
      name: collection.name,
      ids: ids?.map((id) => idIn(options, collection, id)),
    }));
    return async (act: typeof flush) => {
      let documents = 0;
      for (const { name, ids } of parts) documents += await act(db, name, ids);
      return { documents };
    };
  }

  typed(app).post('/api/embed', {
    schema: { ...schema, summary: 'Read a document now, and embed what has changed', body: documentRef },
    async handler({ body }) {
      const collection = collectionOf(runtime, body.collection);
      const ids = [idIn(options, collection, body.id)];
      await takeInEvents();
      await enqueue(db, collection.name, ids, 'live');
      await flush(db, collection.name, ids);
      return { documents: ids.length };
    },
  });

  typed(app).post('/api/flush', {
    schema: { ...schema, summary: 'Make waiting documents due now', body: scopeSchema },
    async handler({ body }) {
      const run = within(body);
      await takeInEvents();
      return run(flush);
    },
  });

  typed(app).post('/api/retry', {
    schema: { ...schema, summary: 'Try parked documents again, and end any pause of the provider', body: scopeSchema },
    async handler({ body }) {
      const run = within(body);
      await runtime.embedder.resume();
      return run(retryParked);
    },
  });
}
