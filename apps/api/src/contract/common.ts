import { z } from 'zod';

export const count = z.number();
export const milliseconds = z.number().describe('Milliseconds.');

/** A string, or a whole number that stands for its digits. */
export const documentId = z.union([z.string().min(1), z.int().transform(String)]);
export const collectionQuery = z.strictObject({ collection: z.string() });

export const refusalSchema = z.object({ error: z.string().describe('The cause, in words.') });
