import { z } from 'zod';
import type { Sender } from '../sender.ts';
import { callback, duration, nonEmpty, oneOrMany, positiveInt } from './fields.ts';

export const SENDER_NAMES = [
  'generic',
  'standard',
  'cloudevents',
  'strapi',
  'directus',
  'payload',
  'supabase',
  'hasura',
  'contentful',
  'sanity',
  'ghost',
  'wordpress',
] as const;
export type SenderName = (typeof SENDER_NAMES)[number];

/** Without `verify`, a custom sender is checked by its bearer header. */
const customSender = z.strictObject({
  verify: callback<Sender['verify']>().optional(),
  parse: callback<Sender['parse']>(),
});

const route = z.union(
  [
    nonEmpty.transform((collection) => ({ collection, lookup: undefined, parent: undefined })),
    z.strictObject({
      collection: nonEmpty,
      /** SQL that gives the ids of the documents that use the changed row, whose id is `$1`. */
      lookup: nonEmpty.optional(),
      /** Paths in the event that hold the parent's id. */
      parent: oneOrMany(nonEmpty).optional(),
    }),
  ],
  { error: 'expected a collection or { collection, lookup, parent }' },
);

export const hookSchema = z
  .strictObject({
    sender: z
      .union([z.enum(SENDER_NAMES), customSender], { error: `expected { parse } or one of ${SENDER_NAMES.join(', ')}` })
      .default('generic'),
    // An unset variable is allowed in the list, so that `[NEW, OLD]` can stay after a rotation.
    secret: z
      .union([z.string(), z.array(z.string().optional())], { error: 'expected a string, or a list of them' })
      .optional()
      .transform((secret) => [secret].flat().filter((entry): entry is string => Boolean(entry?.trim()))),
    collection: nonEmpty.optional(),
    routes: z.record(nonEmpty, oneOrMany(route)).optional(),
    duplicates: z
      .strictObject({
        ttl: duration.prefault('60s'),
        /** Dotted paths to hash for each event type; `*` covers the other types. */
        fingerprint: z.record(nonEmpty, z.array(nonEmpty).min(1)).default({}),
        /** More paths that hold the event's own time or version. */
        stamps: z.array(nonEmpty).default([]),
      })
      .prefault({}),
    maxBodyBytes: positiveInt.default(5 * 1024 * 1024),
  })
  .superRefine((hook, context) => {
    const refuse = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (hook.secret.length === 0) refuse(['secret'], 'is missing or empty; is its environment variable set?');
    if (hook.collection && hook.routes) refuse(['routes'], 'give collection or routes, not both');
    if (!hook.collection && !hook.routes && typeof hook.sender === 'string' && hook.sender !== 'generic') {
      refuse(['collection'], 'give collection or routes');
    }
  });

export type HookConfig = z.output<typeof hookSchema>;
export type RouteConfig = z.output<typeof route>;
