import { isRecord } from '@reembed/core';

/** The largest magnitude that `halfvec` holds, and the largest that it rounds to zero. */
const LARGEST_HALF = 65_504;
const ROUNDS_TO_ZERO = 2 ** -25;

/** A response that cannot be matched to its inputs. The message says what the provider "answered with". */
export class WrongAnswer extends Error {}

export class WrongWidth extends WrongAnswer {
  readonly width: number;

  constructor(width: number) {
    super(`vectors of ${width} dimensions`);
    this.width = width;
  }
}

function toVector(embedding: unknown): Float32Array {
  if (Array.isArray(embedding))
    return Float32Array.from(embedding, (value) => (typeof value === 'number' ? value : Number.NaN));
  if (typeof embedding !== 'string') throw new WrongAnswer('an item that holds no vector');
  const vector = new Float32Array(Math.ceil(Buffer.byteLength(embedding, 'base64') / 4));
  if (Buffer.from(vector.buffer).write(embedding, 'base64') !== vector.byteLength)
    throw new WrongAnswer('base64 that is not a list of 32-bit floats');
  return vector;
}

function isStorable(vector: Float32Array): boolean {
  let hasDirection = false;
  for (let at = 0; at < vector.length; at++) {
    const size = Math.abs(vector[at] as number);
    if (!(size <= LARGEST_HALF)) return false;
    if (size > ROUNDS_TO_ZERO) hasDirection = true;
  }
  return hasDirection;
}

/** The vectors in the order of their inputs, with `null` for one that is zero, not finite or too large to store. */
export function decodeVectors(body: unknown, count: number, width: number): (Float32Array | null)[] {
  const items = isRecord(body) ? body.data : undefined;
  if (!Array.isArray(items)) throw new WrongAnswer('something other than a list of embeddings');
  if (items.length !== count) throw new WrongAnswer(`${items.length} vectors for ${count} inputs`);

  const vectors = new Array<Float32Array | null>(count);
  for (const [position, item] of items.entries()) {
    const index = item?.index ?? position;
    if (!Number.isInteger(index) || index < 0 || index >= count || vectors[index] !== undefined)
      throw new WrongAnswer('indexes that do not match the inputs');
    const vector = toVector(item?.embedding);
    if (vector.length !== width) throw new WrongWidth(vector.length);
    vectors[index] = isStorable(vector) ? vector : null;
  }
  return vectors;
}

/** Some servers report no usage, or zero. */
export function reportedTokens(body: unknown): number | undefined {
  const usage = isRecord(body) && isRecord(body.usage) ? body.usage : {};
  return [usage.prompt_tokens, usage.total_tokens].find(
    (tokens): tokens is number => Number.isSafeInteger(tokens) && Number(tokens) > 0,
  );
}
