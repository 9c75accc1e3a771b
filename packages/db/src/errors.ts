/** The SQLSTATE of an error that the server sent. Faults of the connection have none. */
export function sqlState(error: unknown): string | undefined {
  if (!(error instanceof Error) || !('severity' in error) || !('code' in error)) return undefined;
  return String(error.code);
}

const NETWORK_CODE = /^(E[A-Z_]{4,}|CONNECT(ION)?_[A-Z]+|QUE(RY|UE)_TIMEOUT|CANCEL_UNANSWERED)$/;

function clientCode(error: unknown): string {
  return error instanceof Error && 'code' in error && !sqlState(error) ? String(error.code) : '';
}

/** The statement ran out of time while it waited for a connection. */
export function wasNeverSent(error: unknown): boolean {
  return clientCode(error) === '57014';
}

/** The statement ran out of time, and the server ignored the cancel too. */
export function wasUnanswered(error: unknown): boolean {
  return clientCode(error) === 'CONNECTION_DESTROYED';
}

/** Whether Postgres is away, overloaded or read-only, as opposed to refusing this statement. */
export function isUnavailable(error: unknown): boolean {
  const state = sqlState(error);
  if (state) return /^(08|53|57|58|25006)/.test(state);
  const code = clientCode(error);
  return wasNeverSent(error) || (!code.startsWith('ERR_') && NETWORK_CODE.test(code));
}
