import { type DestinationStream, type Logger, pino } from 'pino';
import { messageOf } from './errors.ts';

export type { Logger };

/** Log errors as `{ err }`. Only name, code and message are kept: drivers attach parameters and bodies to the rest. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  const err = (error: Error & { code?: unknown }) => ({
    type: error?.name,
    code: error?.code,
    message: messageOf(error),
  });
  return pino({ level, serializers: { err }, formatters: { level: (label) => ({ level: label }) } }, destination);
}
