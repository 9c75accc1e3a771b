export * from './deliveries.ts';
export * from './group-commit.ts';
export * from './mirror.ts';
export * from './receiver.ts';
export type { CollectionKey } from './route.ts';
export * from './seen.ts';
