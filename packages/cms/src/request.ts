import { hasBearer, InputError, isRecord, parseJson, type WebhookRequest } from '@reembed/core';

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
