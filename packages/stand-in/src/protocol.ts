import { z } from 'zod';

export const requestSchema = z.object({
  model: z.string().min(1),
  input: z.union([
    z
      .string()
      .min(1)
      .transform((text) => [text]),
    z.array(z.string().min(1)).min(1),
  ]),
  dimensions: z.int().min(1).max(16_000).optional(),
  encoding_format: z.enum(['float', 'base64']).default('float'),
});

export type EmbeddingsRequest = z.output<typeof requestSchema>;

/** The stand-in has no tokenizer: it counts four bytes as a token. */
export function countTokens(inputs: string[]): number {
  return inputs.reduce((sum, text) => sum + Math.ceil(Buffer.byteLength(text) / 4), 0);
}

export function answerBody(request: EmbeddingsRequest, vectors: Float32Array[]) {
  const tokens = countTokens(request.input);
  const encode = (vector: Float32Array) =>
    request.encoding_format === 'base64'
      ? Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString('base64')
      : Array.from(vector);
  return {
    object: 'list',
    model: request.model,
    data: vectors.map((vector, index) => ({ object: 'embedding', index, embedding: encode(vector) })),
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  };
}

export function errorBody(message: string, code: string | null = null, type = 'invalid_request_error') {
  return { error: { message, type, param: null, code } };
}
