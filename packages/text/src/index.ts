export { chunkText } from './chunk-text.ts';
export type { ChunkOptions } from './cutter.ts';
export { fitToTokens, loadTokenCounter, type TokenCounter } from './tokens.ts';
