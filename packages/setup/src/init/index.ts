export { askInTerminal, takeProposals } from './ask.ts';
export { init } from './init.ts';
export type { InitOptions } from './plan.ts';
