import { loadTokenCounter, type TokenCounter } from '@reembed/text';

export interface Input {
  /** Its place in the request. */
  position: number;
  /** With its prefix. */
  text: string;
  group: string;
  bytes: number;
  /** An estimate, until `counted`. */
  tokens: number;
  counted?: boolean;
}

export interface CallLimits {
  inputs: number;
  bytes: number;
  tokens: number;
  /** Past this many tokens no further document joins a call, though one document alone may have more. */
  sharedTokens: number;
}

/** Past this many bytes, counting tokens to fit more documents in takes longer than another call. */
const FULL_ENOUGH = 200_000;

/**
 * Where the call that starts at `from` ends: after the last whole document that fits, or inside a first document that
 * does not. A token is at least a byte, so inputs are tokenized only as far as it takes to show that they fit.
 */
export async function endOfCall(inputs: Input[], from: number, limits: CallLimits): Promise<number> {
  let count: TokenCounter | undefined;
  let bytes = 0;
  let mostTokens = 0;
  let nextToCount = from;
  let groupStart = from;

  for (let at = from; at < inputs.length; at++) {
    const input = inputs[at] as Input;
    bytes += input.bytes;
    mostTokens += input.bytes;
    if (at === from) continue;
    if (input.group !== inputs[at - 1]?.group) groupStart = at;
    const isShared = groupStart > from;
    const cut = isShared ? groupStart : at;
    if (at - from >= limits.inputs || bytes > limits.bytes) return cut;

    const allowed = isShared ? Math.min(limits.tokens, limits.sharedTokens) : limits.tokens;
    while (mostTokens > allowed) {
      if (nextToCount > at || (isShared && bytes > FULL_ENOUGH)) return cut;
      const next = inputs[nextToCount++] as Input;
      if (!next.counted) {
        count ??= await loadTokenCounter();
        // Never below the estimate, which is all that some servers go by.
        next.tokens = Math.max(next.tokens, count(next.text));
        next.counted = true;
      }
      mostTokens -= next.bytes - next.tokens;
    }
  }
  return inputs.length;
}

export function isOneDocument(inputs: Input[]): boolean {
  return inputs[0]?.group === inputs.at(-1)?.group;
}

/** Cuts between documents, as near the middle as it can; a lone document is cut in its own middle. */
export function halve(inputs: Input[]): [Input[], Input[]] {
  const middle = Math.ceil(inputs.length / 2);
  const { group } = inputs[middle] as Input;
  const start = inputs.findIndex((input) => input.group === group);
  const end = inputs.findLastIndex((input) => input.group === group) + 1;
  const [cut = middle] = [start, end]
    .filter((at) => at > 0 && at < inputs.length)
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return [inputs.slice(0, cut), inputs.slice(cut)];
}
