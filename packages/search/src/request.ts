import { parseJson } from '@reembed/core';
import { z } from 'zod';

const text = z
  .string()
  .refine((value) => !value.includes('\0') && value.isWellFormed(), 'holds a NUL or a lone surrogate');
const label = z.union([text, z.int().transform(String)], { error: 'expected a string or a whole number' });
const count = (most: number) => z.coerce.number<number | string>().int().min(1).max(most);
const object = z.record(z.string(), z.unknown());
/** A query string or a command line gives the filter as JSON text. */
const jsonObject = z
  .string()
  .transform((json, context) => {
    try {
      return parseJson(json);
    } catch {
      context.addIssue({ code: 'custom', message: 'expected a JSON object' });
      return z.NEVER;
    }
  })
  .pipe(object);

export const searchRequestSchema = z.strictObject({
  collection: z.string().min(1),
  q: text.max(32_000).refine((q) => q.trim(), 'must not be empty'),
  limit: count(1000).default(10).describe('How many documents to return.'),
  variant: label.nullish(),
  tenant: label.nullish().describe('Required where the collection has tenants.'),
  filter: z
    .union([object, jsonObject], { error: 'expected a JSON object' })
    .nullish()
    .describe('Metadata must contain this object.'),
  chunksPerDocument: count(100).default(1),
  hybrid: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe('Fuse full-text rank with vector rank. By default, as the config says.'),
});

export type SearchRequest = z.input<typeof searchRequestSchema>;
export type SearchQuery = z.output<typeof searchRequestSchema>;

export const searchResultSchema = z.object({
  id: z.string(),
  variant: z.string().nullable(),
  score: z
    .number()
    .describe(
      "The cosine similarity of the document's nearest chunk; in a hybrid search, the fused rank, from 0 to 1.",
    ),
  metadata: object,
  chunks: z.array(z.object({ position: z.int(), content: z.string(), score: z.number() })),
});

export type SearchResult = z.output<typeof searchResultSchema>;
