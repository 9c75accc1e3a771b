import {
  type DocumentEvent,
  hasBearer,
  InputError,
  isRecord,
  LIMITS,
  parseJson,
  type WebhookRequest,
} from '@reembed/core';

export type Json = Record<string, unknown>;

export function header(request: WebhookRequest, name: string): string | undefined {
  const value = request.headers[name];
  return typeof value === 'string' ? value : undefined;
}

export function verifyBearer(request: WebhookRequest, secret: string): boolean {
  return hasBearer(request.headers.authorization, secret);
}

export function jsonBody(request: WebhookRequest): Json {
  return asObject(parseJson(request.body), 'the body');
}

export function asObject(value: unknown, what: string): Json {
  if (!isRecord(value)) throw new InputError(`${what} must be a JSON object`);
  return value;
}

export function asString(value: unknown, what: string): string {
  if (typeof value !== 'string' || !value) throw new InputError(`${what} must be a string that is not empty`);
  return value;
}

export function optionalString(value: unknown, what: string): string | undefined {
  return value === undefined || value === null ? undefined : asString(value, what);
}

export function eventIdOf(value: unknown): string | undefined {
  return typeof value === 'number' ? String(value) : optionalString(value, 'eventId');
}

/** The `mirror` of a sender whose events do not hold the whole published document. */
export function cannotMirror(sender: string): () => never {
  return () => {
    throw new InputError(`the ${sender} sender cannot fill a mirror; give the collection a preset, table or query`);
  };
}

/** Reads the events of a batch, each on its own, so that a malformed one does not take the rest with it. */
export function readBatch(
  values: unknown[],
  read: (value: unknown) => DocumentEvent | DocumentEvent[],
): DocumentEvent[] {
  if (values.length > LIMITS.eventsPerRequest)
    throw new InputError(`a request may hold at most ${LIMITS.eventsPerRequest} events`, 413);
  return values.flatMap((value) => {
    try {
      return read(value);
    } catch (error) {
      if (!(error instanceof InputError) || values.length === 1) throw error;
      return { id: undefined, malformed: error.message };
    }
  });
}
