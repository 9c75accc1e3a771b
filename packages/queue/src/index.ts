export { embeddedBackend } from './embedded-backend.ts';
export * from './job-queue.ts';
export * from './postgres-backend.ts';
export * from './redis.ts';
