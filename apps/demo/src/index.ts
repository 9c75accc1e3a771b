export * from './cms.ts';
export * from './editor-routes.ts';
export * from './editors.ts';
export * from './folder.ts';
export * from './report.ts';
export { SAMPLE_CHUNKING } from './sample.ts';
