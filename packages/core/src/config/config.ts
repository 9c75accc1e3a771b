import { z } from 'zod';
import { collectionSchema } from './collection.ts';
import { budgetSchema } from './embedding.ts';
import { parseOrExplain } from './fields.ts';
import { hookSchema } from './hook.ts';

// A collection's name becomes part of a Postgres name, which holds 63 bytes; a hook's becomes part of a URL.
const name = z.string().regex(/^[A-Za-z0-9][\w-]{0,49}$/, 'use up to 50 letters, digits, _ and -');

const configSchema = z
  .strictObject({
    collections: z.record(name, collectionSchema).refine((all) => Object.keys(all).length, 'define at least one'),
    hooks: z.record(name, hookSchema).default({}),
    budget: budgetSchema.default({}),
  })
  .transform((config, context) => {
    const collections = new Map(Object.entries(config.collections));
    const hooks = new Map(Object.entries(config.hooks));
    const mustExist = (collection: string, path: string[]) => {
      if (!collections.has(collection))
        context.addIssue({ code: 'custom', path, message: `no collection is named ${collection}` });
    };
    for (const [hookName, hook] of hooks) {
      if (hook.collection) mustExist(hook.collection, ['hooks', hookName, 'collection']);
      for (const [type, routes] of Object.entries(hook.routes ?? {})) {
        for (const route of routes) mustExist(route.collection, ['hooks', hookName, 'routes', type]);
      }
    }
    return { collections, hooks, budget: config.budget };
  });

/** The config as users write it. */
export type UserConfig = z.input<typeof configSchema>;
/** The config with defaults filled in and durations in milliseconds. */
export type Config = z.output<typeof configSchema>;

export function parseConfig(input: unknown, subject = 'The config'): Config {
  return parseOrExplain(configSchema, input, subject);
}
