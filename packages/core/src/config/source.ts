import { z } from 'zod';
import type { ListDocuments, LoadDocuments } from '../documents.ts';
import { callback, nonEmpty, oneOrMany } from './fields.ts';
import { presetSchema } from './preset.ts';

export const RICH_TEXT_FORMATS = [
  'html',
  'markdown',
  'strapi-blocks',
  'lexical',
  'contentful',
  'portable-text',
  'prosemirror',
] as const;
export type RichTextFormat = (typeof RICH_TEXT_FORMATS)[number];

/** A named format, or a function from the column's value to its text. */
export type TextFormat = RichTextFormat | ((value: unknown) => string);

const textEntry = z.union(
  [
    nonEmpty.transform((column) => ({ column, format: undefined })),
    z.strictObject({
      column: nonEmpty,
      format: z
        .union([
          z.enum(RICH_TEXT_FORMATS),
          callback<(value: unknown) => string>(`expected a function or one of ${RICH_TEXT_FORMATS.join(', ')}`),
        ])
        .optional(),
    }),
  ],
  { error: 'expected a column name or { column, format }' },
);

const KINDS = ['table', 'query', 'mirror', 'load', 'preset'] as const;

export const sourceSchema = z
  .strictObject({
    table: nonEmpty.optional(),
    query: nonEmpty.optional(),
    mirror: z.literal(true).optional(),
    load: callback<LoadDocuments>().optional(),
    preset: presetSchema.optional(),
    list: callback<ListDocuments>().optional(),
    id: nonEmpty.default('id'),
    text: oneOrMany(textEntry, 'expected a list of columns').default([]),
    metadata: z.array(nonEmpty).default([]),
    where: nonEmpty.optional(),
    variant: nonEmpty.optional(),
    tenant: nonEmpty.optional(),
    version: nonEmpty.optional(),
    maxBytes: z
      .int()
      .positive()
      .default(16 * 1024 * 1024),
  })
  .superRefine((source, context) => {
    const refuse = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (KINDS.filter((kind) => source[kind]).length !== 1) refuse([], `give exactly one of ${KINDS.join(', ')}`);
    if (!source.preset && source.text.length === 0) refuse(['text'], 'name at least one column to embed');
    if (source.where && (source.mirror || source.load)) refuse(['where'], 'applies only to SQL sources');
    if (source.list && !source.mirror && !source.load) refuse(['list'], 'applies only to mirror and load sources');
  });

export type SourceConfig = z.output<typeof sourceSchema>;
