export { senderOf } from './senders.ts';
export { setupSteps } from './setup-steps.ts';
