import type { HookConfig, Sender } from '@reembed/core';
import { generic } from './generic/sender.ts';
import { verifyBearer } from './request.ts';

export function senderOf(sender: HookConfig['sender']): Sender {
  return typeof sender === 'string' ? generic : { verify: sender.verify ?? verifyBearer, parse: sender.parse };
}
