export { type DetectedCms, detectCms } from './detect.ts';
export { resolvePreset } from './resolve.ts';
export { RECORD_COMPONENTS } from './strapi/schema.ts';
