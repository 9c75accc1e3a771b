const bits = new Uint16Array(1);
const half = new Float16Array(bits.buffer);
// Formatting numbers is most of the cost of sending a vector, and there are only 65,536 of them.
const spellings = new Array<string | undefined>(2 ** 16).fill(undefined);

function spell(pattern: number): string {
  bits[0] = pattern;
  const value = half[0] ?? 0;
  const short = Number(value.toPrecision(4));
  return String(Math.f16round(short) === value ? short : Number(value.toPrecision(5)));
}

/** A vector as `halfvec` text. */
export function halfvecText(vector: Float32Array): string {
  const patterns = new Uint16Array(new Float16Array(vector).buffer);
  const parts = new Array<string>(patterns.length);
  for (let at = 0; at < patterns.length; at++) {
    const pattern = patterns[at] ?? 0;
    spellings[pattern] ??= spell(pattern);
    parts[at] = spellings[pattern];
  }
  return `[${parts.join(',')}]`;
}
