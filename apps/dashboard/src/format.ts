import prettyMs from 'pretty-ms';

const numbers = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat('en', options).format;
const USD = { style: 'currency', currency: 'USD' } as const;

export const count = numbers({ maximumFractionDigits: 0 });
export const compact = numbers({ notation: 'compact', maximumSignificantDigits: 3 });
export const decimal = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'negative' });
/** Rounded down, so that 99.96% saved never reads as all. */
export const percent = numbers({ style: 'percent', maximumFractionDigits: 1, roundingMode: 'trunc' });

const [cents, fractions] = [numbers(USD), numbers({ ...USD, maximumSignificantDigits: 2 })];
const LEAST_DOLLARS = 0.0001;
export function dollars(amount: number): string {
  if (amount > 0 && amount < LEAST_DOLLARS) return `<${fractions(LEAST_DOLLARS)}`;
  return (amount > 0 && amount < 0.1 ? fractions : cents)(amount);
}

/** Marks an estimate, unless it is a bound already. */
export const roughly = (figure: string) => (figure.startsWith('<') ? figure : `≈${figure}`);

export const counted = (amount: number, noun: string) => `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const duration = (milliseconds: number) =>
  prettyMs(Math.max(0, Math.round(milliseconds)), {
    unitCount: 2,
    secondsDecimalDigits: milliseconds < 10_000 ? 1 : 0,
  });

type Time = string | number;
export const age = (time: Time, now: Time = Date.now()) =>
  duration(Math.max(1000, Math.round((+new Date(now) - +new Date(time)) / 1000) * 1000));

export function timeFormat(options?: Intl.DateTimeFormatOptions) {
  const { format } = new Intl.DateTimeFormat('en', { hourCycle: 'h23', ...options });
  return (time: Time) => format(new Date(time));
}
export const clock = timeFormat({ timeStyle: 'medium' });
export const dateTime = timeFormat({
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
});
