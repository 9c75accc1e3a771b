import { allowLocal, typed, useZodSchemas } from '@reembed/api';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { COLLECTION, type DemoCms } from './cms.ts';

/** The visitor's own article, which no simulated editor touches. */
const NOTE = { id: 'your-note', title: 'Your note' };
const LONGEST_NOTE = 20_000;

const tags = ['Demo'];

/** The routes behind the dashboard's editor. A save goes to the demo's CMS, which sends a real webhook. */
export async function editorRoutes(app: FastifyInstance, { cms }: { cms: DemoCms }): Promise<void> {
  useZodSchemas(app);
  app.addHook('onRequest', allowLocal);
  const note = { collection: COLLECTION, id: NOTE.id, body: '' };

  app.get('/api/demo/note', { schema: { tags, summary: "The editor's article" } }, () => note);

  typed(app).put('/api/demo/note', {
    schema: {
      tags,
      summary: "Save the editor's article",
      body: z.strictObject({ body: z.string().max(LONGEST_NOTE) }),
    },
    async handler({ body: { body } }) {
      await cms.save({ ...NOTE, body });
      return Object.assign(note, { body });
    },
  });
}
