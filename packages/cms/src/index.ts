export { senderOf } from './senders.ts';
