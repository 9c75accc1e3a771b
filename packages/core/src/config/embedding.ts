import { z } from 'zod';
import { duration, nonEmpty, positiveInt } from './fields.ts';

const NATIVE_DIMENSIONS = new Map([
  ['text-embedding-3-small', 1536],
  ['text-embedding-3-large', 3072],
  ['text-embedding-ada-002', 1536],
]);

export const embeddingSchema = z
  .strictObject({
    model: nonEmpty.default('text-embedding-3-small'),
    dimensions: positiveInt.max(16_000).optional(),
    /** Send `dimensions` to the server. By default only OpenAI's v3 models, below their own width, are asked. */
    shorten: z.boolean().optional(),
    baseUrl: z.url({ protocol: /^https?$/ }).optional(),
    /** The environment variable that holds the key; `false` for a server that takes none. */
    apiKeyEnv: z
      .union([nonEmpty, z.literal(false)], { error: "expected a variable's name, or false" })
      .default('OPENAI_API_KEY'),
    /** `'float'` is for a server that refuses base64, the default. */
    encoding: z.enum(['base64', 'float']).optional(),
    documentPrefix: z.string().default(''),
    queryPrefix: z.string().default(''),
    maxInputs: positiveInt.default(2048),
    maxInputTokens: z.int().min(16).default(8192),
    maxRequestTokens: positiveInt.default(250_000),
    timeout: duration.prefault('30s'),
    concurrency: positiveInt.max(256).default(4),
    requestsPerMinute: positiveInt.optional(),
    tokensPerMinute: positiveInt.optional(),
    /** Dollars for a million tokens, where the model's price is not built in. */
    price: z.number().nonnegative().optional(),
  })
  .transform((embedding, context) => {
    const native = NATIVE_DIMENSIONS.get(embedding.model);
    const dimensions = embedding.dimensions ?? native;
    if (dimensions === undefined) {
      context.addIssue({
        code: 'custom',
        path: ['dimensions'],
        message: `give the width of ${embedding.model}'s vectors`,
      });
      return z.NEVER;
    }
    const shorten = embedding.shorten ?? (embedding.model.startsWith('text-embedding-3-') && dimensions !== native);
    return { ...embedding, dimensions, shorten };
  });

export type EmbeddingConfig = z.output<typeof embeddingSchema>;

/** What the whole fleet may spend on documents in one UTC day. */
export const budgetSchema = z.strictObject({
  dollarsPerDay: z.number().positive().optional(),
  tokensPerDay: positiveInt.optional(),
});

export type BudgetConfig = z.output<typeof budgetSchema>;
