export * from './isolate.ts';
export * from './job.ts';
export * from './pipeline.ts';
export { fingerprintOf, type Plan, planDocuments, prefixColumnsOf, rowKey } from './plan.ts';
