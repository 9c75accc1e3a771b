import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

const INTEGER_BITS = { smallint: 16, integer: 32, bigint: 64 } as const;

/** How a collection's ids are spelled. `citext` ignores letter case, and `char` the spaces that pad it. */
export type KeyType = keyof typeof INTEGER_BITS | 'uuid' | 'text' | 'citext' | 'char';

/** The one spelling of an id, so that `7`, `"7"` and `"007"` name the same document of an integer key. */
export function canonicalId(raw: unknown, type: KeyType): string {
  const id = idText(raw);
  if (type === 'text') return id;
  if (type === 'citext') return id.toLowerCase();
  if (type === 'char') return idText(id.replace(/ +$/, ''));
  if (type === 'uuid') {
    const hex = id.trim().replace(/^\{|\}$|-/g, '');
    if (!/^[0-9a-f]{32}$/i.test(hex)) throw impossible(id, 'a UUID');
    return formatUuid(hex.toLowerCase());
  }
  // The usual id, which every integer type but the smallest holds as it is.
  if (type !== 'smallint' && /^[1-9]\d{0,8}$/.test(id)) return id;
  if (!/^\s*[+-]?\d+\s*$/.test(id)) throw impossible(id, 'an integer');
  const integer = BigInt(id);
  if (BigInt.asIntN(INTEGER_BITS[type], integer) !== integer) throw impossible(id, `in the range of ${type}`);
  return integer.toString();
}

export function formatUuid(hex: string): string {
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`;
}

function idText(raw: unknown): string {
  if (raw === undefined || raw === null || raw === '') throw new InputError('the document id is missing');
  if (typeof raw === 'bigint' || Number.isSafeInteger(raw)) return String(raw);
  if (typeof raw !== 'string') throw new InputError('a document id must be a string or a whole number');
  if (Buffer.byteLength(raw) > LIMITS.idBytes) throw new InputError(`the id is longer than ${LIMITS.idBytes} bytes`);
  if (raw.includes('\0') || !raw.isWellFormed()) throw new InputError('the id holds a NUL or a lone surrogate');
  return raw;
}

function impossible(id: string, expected: string): InputError {
  return new InputError(`the id ${JSON.stringify(id.slice(0, 64))} is not ${expected}, as the collection's key is`);
}
