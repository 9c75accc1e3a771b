import { InputError, messageOf } from './errors.ts';
import { LIMITS } from './limits.ts';

const decoder = new TextDecoder();
/** A double holds every integer with fewer digits. */
const UNSAFE_DIGITS = 16;
const code = (char: string) => char.charCodeAt(0);
const [ZERO, NINE, QUOTE, BACKSLASH] = [code('0'), code('9'), code('"'), code('\\')];
const [ARRAY, END_ARRAY, OBJECT, END_OBJECT] = [code('['), code(']'), code('{'), code('}')];

/** Parses users' JSON. An integer that a double would round, such as a bigint id, comes back as its digits. */
export function parseJson(input: string | Uint8Array): unknown {
  const text = typeof input === 'string' ? input : decoder.decode(input);
  const hasLongNumber = scan(text);
  try {
    // A reviver makes parsing several times slower, so it runs only where it can matter.
    return JSON.parse(text, hasLongNumber ? keepDigits : undefined);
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

/** Refuses deep nesting before the parser builds it, and says whether a number is long enough to be rounded. */
function scan(text: string): boolean {
  let depth = 0;
  let digits = 0;
  let hasLongNumber = false;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    digits = char >= ZERO && char <= NINE ? digits + 1 : 0;
    if (digits === UNSAFE_DIGITS) hasLongNumber = true;
    else if (char === QUOTE) at = endOfString(text, at);
    else if (char === END_ARRAY || char === END_OBJECT) depth--;
    else if ((char === ARRAY || char === OBJECT) && ++depth > LIMITS.nesting) {
      throw new InputError(`JSON is nested more than ${LIMITS.nesting} levels deep`);
    }
  }
  return hasLongNumber;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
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
  return JSON.stringify(value, spellBigint).replace(/\\\\|\\u(0000|d[89a-f][0-9a-f]{2})/g, (match, hex) => {
    if (hex === undefined) return match;
    return hex === '0000' ? '' : '\ufffd';
  });
}

/** As `parseJson` would give the same integer. */
function spellBigint(_key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
