import ms from 'ms';
import { z } from 'zod';
import type { DocumentChange } from '../documents.ts';
import { embeddingSchema } from './embedding.ts';
import { callback, duration, nonEmpty } from './fields.ts';
import { sourceSchema } from './source.ts';
import { sweepSchema } from './sweep.ts';

const debounceSchema = z.strictObject({
  quiet: duration.optional(),
  maxWait: duration.optional(),
  ttl: duration.optional(),
  settle: duration.prefault('30s'),
  /** How long to keep rereading for a transaction that is still open, or a replica that is behind. */
  maxSettle: duration.prefault('1h'),
});

const chunkingSchema = z
  .strictObject({
    size: z.int().min(20).max(100_000).default(800),
    /** Characters of the chunk before, repeated at the start of each chunk. */
    overlap: z.int().nonnegative().default(0),
    /** A column, such as the title, that is sent ahead of every chunk. */
    prefix: nonEmpty.optional(),
  })
  .refine(({ size, overlap }) => overlap <= size / 2, { path: ['overlap'], message: 'must be at most half of size' });

export type ChunkingConfig = z.output<typeof chunkingSchema>;

const settingsOrOff = <T extends z.ZodType>(settings: T) =>
  z.union([z.literal(false), settings], { error: 'expected an object of settings, or false' });

export const collectionSchema = z
  .strictObject({
    source: sourceSchema,
    debounce: debounceSchema.prefault({}),
    embedding: settingsOrOff(embeddingSchema).prefault({}),
    chunking: settingsOrOff(chunkingSchema).prefault({}),
    sweep: settingsOrOff(sweepSchema).prefault({}),
    /** `hybrid` keeps a full-text index and makes hybrid search the default. */
    search: z.strictObject({ hybrid: z.boolean().default(false) }).prefault({}),
    onChange: callback<(changes: DocumentChange[]) => unknown>().optional(),
  })
  .transform((collection, context) => {
    const refuse = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    const { ttl, settle, maxSettle, ...given } = collection.debounce;
    if (ttl && (given.quiet || given.maxWait)) refuse(['debounce', 'ttl'], 'sets quiet and maxWait, so give it alone');

    // Where only publishing changes the text, bursts are short.
    const usualQuiet = ms(collection.source.preset ? '2s' : '30s');
    const quiet = ttl ?? given.quiet ?? Math.min(usualQuiet, given.maxWait ?? usualQuiet);
    const maxWait = ttl ?? given.maxWait ?? Math.max(ms('5m'), quiet);
    if (quiet > maxWait) refuse(['debounce', 'quiet'], 'must not be above maxWait');
    if (!collection.embedding && !collection.onChange) refuse(['embedding'], 'false needs an onChange function');
    return { ...collection, debounce: { quiet, maxWait, settle, maxSettle } };
  });

export type CollectionConfig = z.output<typeof collectionSchema>;
