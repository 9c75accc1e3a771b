import { InputError, type Sender } from '@reembed/core';
import { asString, cannotMirror, jsonBody, verifyBearer } from '../request.ts';

const CHANGE = /(^|\.)(create|update|delete)$/;
const mirror = cannotMirror('directus');

/** Reads the `{{$trigger}}` of a Flow's event hook. */
export const directus: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = jsonBody(request);
    const type = asString(body.event, "event (is the Flow's request body {{$trigger}}?)");
    if (!CHANGE.test(type)) return [];
    const contentType = asString(body.collection, 'collection');
    const ids = body.keys ?? (body.key === undefined ? undefined : [body.key]);
    if (!Array.isArray(ids)) throw new InputError("the event has no key or keys; the Flow's trigger must be an Action");
    const removed = type.endsWith('delete');
    return ids.map((id) => ({ id, contentType, type, removed, payload: body, mirror }));
  },
};
