export { allowLocal } from './access.ts';
export * from './server.ts';
export * from './typed-routes.ts';
