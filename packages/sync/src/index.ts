export * from './isolate.ts';
export * from './job.ts';
export * from './pipeline.ts';
export { cut, fingerprintOf, type Plan, planDocuments, prefixColumnsOf, prefixOf, rowKey } from './plan.ts';
