export * from './request.ts';
export * from './search.ts';
