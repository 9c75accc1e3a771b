import type { Client, Reply } from './client.ts';
import type { ProviderFault } from './faults.ts';

export const CONTROL_TEXT = 'ping';

/**
 * `suspect` sends the input alone, and it must fail. `control` sends a harmless word, and it must pass. `evidence` is a
 * control, unless the provider has answered soundly since it began refusing.
 */
export type Step = 'suspect' | 'control' | 'evidence';

/** What it takes to reject a document. The more a sign looks like a passing fault, the longer the trial. */
export const TRIALS = {
  blamed: ['evidence'],
  refused: ['evidence', 'suspect'],
  unusable: ['suspect', 'control', 'suspect', 'suspect', 'control'],
  unusableAfterFault: ['control', 'suspect', 'suspect', 'suspect', 'control'],
  // In pairs, so that a pool with every other server broken does not convict.
  ambiguous: ['control', 'suspect', 'suspect', 'control', 'control', 'suspect', 'suspect', 'control'],
} as const satisfies Record<string, Step[]>;

const UNUSABLE = 'vectors that are zero, not finite or too large to store';

/** A call that times out or is answered wrongly is first made smaller. Only when it cannot be may its input be the cause. */
export function isAmbiguous({ ambiguous, timedOut, cause }: ProviderFault, inputs: number): boolean {
  return ambiguous === true || ((timedOut === true || cause === 'wrong-answer') && inputs === 1);
}

export function judgeDocuments(reply: Reply, inputs: number, blamesInputs: boolean, client: Client): Reply {
  const { fault, vectors } = reply;
  if (fault?.type === 'provider' && blamesInputs && isAmbiguous(fault, inputs)) {
    const reason = `${client.host} embeds other text, but ${fault.timedOut ? 'times out' : 'fails'} on a chunk of this document.`;
    return { ...reply, fault: { type: 'refused', reason, blamesInput: false } };
  }
  if (vectors.length > 1 && vectors.every((vector) => vector === null))
    return { ...reply, fault: client.wrongAnswer(UNUSABLE) };
  return reply;
}

/** Whatever goes wrong with the control is the provider's fault. */
export function judgeControl(reply: Reply, client: Client): Reply {
  const { fault, vectors } = reply;
  if (vectors.includes(null)) return { ...reply, fault: client.wrongAnswer(UNUSABLE) };
  if (!fault || fault.type === 'provider') return reply;
  const reason = `${client.host} refuses every request, even for one word. Check embedding.model, dimensions, shorten, encoding and the base URL.`;
  return { ...reply, fault: { type: 'provider', cause: 'configuration', reason } };
}
