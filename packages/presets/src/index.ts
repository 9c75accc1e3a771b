export { type DetectedCms, detectCms } from './detect.ts';
export { resolvePreset } from './resolve.ts';
