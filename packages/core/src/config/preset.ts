import { z } from 'zod';
import { nonEmpty } from './fields.ts';

/** Reads a CMS's own tables: published rows only, in every locale. */
export const presetSchema = z.strictObject({
  cms: z.enum(['strapi', 'payload', 'directus']),
  /** The content type's main table. */
  table: nonEmpty,
});

export type PresetConfig = z.output<typeof presetSchema>;
