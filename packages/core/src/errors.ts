/** A fault that the user can mend. Its message names the cause and is safe to show as it is. */
export class UserError extends Error {
  override name = 'UserError';
}

/** A request or file that we refuse, with the HTTP status that says why. */
export class InputError extends UserError {
  override name = 'InputError';
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as an AggregateError with no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return quotesRow(error) ? error.message.replace(/["«»„].*/s, '…') : error.message;
}

/** Postgres quotes the value in a data exception. That is a row's text, unless it has a position in the statement. */
function quotesRow(error: Error & { severity?: string; code?: unknown; position?: string }): boolean {
  // 22023 names a setting.
  return error.severity !== undefined && /^22(?!023)/.test(String(error.code)) && !error.position;
}
