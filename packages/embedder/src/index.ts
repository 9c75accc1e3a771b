export { Client } from './client.ts';
export { createEmbedder } from './embedder.ts';
export { readPauses } from './pauses.ts';
export { estimateTokens, priceOf } from './prices.ts';
export type * from './types.ts';
