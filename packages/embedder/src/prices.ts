const PRICES = new Map([
  ['text-embedding-3-small', 0.02],
  ['text-embedding-3-large', 0.13],
  ['text-embedding-ada-002', 0.1],
]);

/** OpenAI's list price, in dollars for a million tokens. */
export function priceOf(model: string): number | undefined {
  return PRICES.get(model);
}

/** Four UTF-8 bytes a token: close for English prose, low for CJK, code and hex. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}
