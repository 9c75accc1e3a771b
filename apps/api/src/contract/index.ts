export type { SearchResult } from '@reembed/search';
export * from './documents.ts';
export * from './savings.ts';
export * from './status.ts';
