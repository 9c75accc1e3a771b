import { InputError, messageOf } from './errors.ts';
import { LIMITS } from './limits.ts';

const decoder = new TextDecoder();
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;

/** Parses users' JSON. An integer that a double would round, such as a bigint id, comes back as its digits. */
export function parseJson(input: string | Uint8Array): unknown {
  const text = typeof input === 'string' ? input : decoder.decode(input);
  assertShallow(text);
  try {
    // A reviver makes parsing several times slower, so it runs only where it can matter.
    return JSON.parse(text, LONG_INTEGER.test(text) ? keepDigits : undefined);
  } catch (error) {
    // The parser's message can quote the text, which may be a draft.
    const place = /at position \d+|end of JSON input/.exec(messageOf(error))?.[0];
    throw new InputError(`not valid JSON${place ? ` (${place})` : ''}`);
  }
}

function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  const rounded = typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '');
  return rounded ? context?.source : value;
}

function assertShallow(text: string): void {
  if (text.length <= LIMITS.nesting) return;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > LIMITS.nesting) {
      throw new InputError(`JSON is nested more than ${LIMITS.nesting} levels deep`);
    }
  }
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a dotted path. A key that itself holds dots wins, and inherited keys are never followed. */
export function valueAt(root: unknown, path: string): unknown {
  const own = (value: unknown, key: string): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return own(root, path) ?? path.split('.').reduce(own, root);
}

/** Text that Postgres stores unchanged: no NUL and no lone surrogate. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

/** JSON that Postgres accepts as jsonb, whatever its strings and keys hold. */
export function storableJson(value: unknown): string {
  // JSON.stringify writes NUL and lone surrogates as escapes; matching `\\` first keeps the scan aligned.
  return JSON.stringify(value, spellBigint).replace(/\\\\|\\u(0000|d[89a-f][0-9a-f]{2})/g, (match, code) => {
    if (code === undefined) return match;
    return code === '0000' ? '' : '\ufffd';
  });
}

/** As `parseJson` would give the same integer. */
function spellBigint(_key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
