import { z } from 'zod';
import { nonEmpty, oneOrMany } from './fields.ts';

/** Reads a CMS's own tables: published rows only, in every locale. */
export const presetSchema = z
  .strictObject({
    cms: z.enum(['strapi', 'payload', 'directus']),
    /** The content type's main table. */
    table: nonEmpty,
    /** What to leave out at any depth: a column, a table, or `table.column`. */
    exclude: z.array(nonEmpty).optional(),
    /** Directus: the values of `status` that are public, where it is not just `published`. */
    published: oneOrMany(nonEmpty).optional(),
    /** Directus: the access policy whose read permissions say what is public. By default the public's; `false` for none. */
    policy: z.union([nonEmpty, z.literal(false)]).optional(),
  })
  .superRefine((preset, context) => {
    for (const key of ['published', 'policy'] as const) {
      if (preset.cms === 'directus' || preset[key] === undefined) continue;
      context.addIssue({ code: 'custom', path: [key], message: 'applies only to Directus' });
    }
  });

export type PresetConfig = z.output<typeof presetSchema>;
