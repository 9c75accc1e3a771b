export { findInstalled, installTrigger, refreshTriggers, removeTrigger, triggerScript } from './install.ts';
export { findTarget } from './target.ts';
