/** A version as a number that orders: a counter as it is, a time in epoch milliseconds. A time with no zone is UTC. */
export function toVersion(value: unknown): number | undefined {
  let version = Number.NaN;
  if (typeof value === 'number' || typeof value === 'bigint' || value instanceof Date) version = Number(value);
  else if (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value)) version = Number(value);
  else if (typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)) {
    const zoneless = /[T ]\d\d:\d\d(:\d\d(\.\d+)?)?$/.test(value);
    // Date.parse drops the microseconds that Postgres keeps, and two edits can share a millisecond.
    const microseconds = /:\d\d\.\d{3}(\d+)/.exec(value)?.[1] ?? '0';
    const zoned = zoneless ? `${value}Z` : value.replace(/(?<=:[\d.]+[+-]\d\d)$/, ':00');
    version = Date.parse(zoned) + Number(`0.${microseconds}`);
  }
  return Number.isFinite(version) ? version : undefined;
}

/** The version of a removal: a source is behind it for as long as it shows the document at all. */
export const GONE = Infinity;
