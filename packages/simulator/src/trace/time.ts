const TO_MILLISECONDS = {
  s: (time: number) => time * 1000,
  ms: (time: number) => time,
  us: (time: number) => time / 1000,
};
export type TimeUnit = keyof typeof TO_MILLISECONDS;

/** The year 5138, which microseconds read as milliseconds are far past. */
const LATEST = 1e14;
const NUMBER = /^[+-]?\d+(?:\.(\d+))?(?:e\+?(\d+))?$/i;
/** ISO 8601, and what Postgres and most logs make of it. */
const DATE_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/i;

/** Milliseconds, or undefined for anything that could be read in two ways. A time with no zone is UTC. */
export function parseTime(value: unknown, unit: TimeUnit): number | undefined {
  let time = Number.NaN;
  if (typeof value === 'number') time = TO_MILLISECONDS[unit](value);
  if (typeof value === 'string') {
    const text = value.trim();
    time = isExactNumber(text) ? TO_MILLISECONDS[unit](Number(text)) : parseDateTime(text);
  }
  return Math.abs(time) < LATEST ? time : undefined;
}

/** A spreadsheet that writes 1.7E+12 has already lost the digits that matter. */
function isExactNumber(text: string): boolean {
  const [number, fraction = '', exponent = 0] = NUMBER.exec(text) ?? [];
  return number !== undefined && fraction.length >= Number(exponent);
}

function parseDateTime(text: string): number {
  const [, date, clock, fraction = '0', zoneHours = '+00', zoneMinutes = '00'] = DATE_TIME.exec(text) ?? [];
  if (!date) return Number.NaN;
  // Date.parse would drop the microseconds, which can decide whether an event is inside a window.
  return (
    Date.parse(`${date}T${clock}${zoneHours}:${zoneMinutes}`) +
    Number(`${fraction.padEnd(3, '0')}e${Math.min(0, 3 - fraction.length)}`)
  );
}
