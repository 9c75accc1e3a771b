export { createEmbedder, readPauses } from './embedder.ts';
export { estimateTokens, priceOf } from './prices.ts';
export type * from './types.ts';
