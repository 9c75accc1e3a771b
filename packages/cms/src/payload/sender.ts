import { type Sender, toVersion } from '@reembed/core';
import { asString, cannotMirror, header, jsonBody, optionalString, verifyBearer } from '../request.ts';
import { verifyStandard } from '../standard/sender.ts';

const mirror = cannotMirror('payload');

/** Reads what `reembedPlugin` sends. A hook written by hand may use the bearer header instead of signing. */
export const payload: Sender = {
  verify: (request, secret) => verifyStandard(request, secret) || verifyBearer(request, secret),
  parse(request) {
    const body = jsonBody(request);
    const type = optionalString(body.operation, 'operation');
    const removed = type === 'delete';
    return [
      {
        id: body.id,
        contentType: asString(body.collection, 'collection'),
        type,
        eventId: header(request, 'webhook-id'),
        // A draft's time goes to the versions table only, so the main row never reaches it.
        version: removed || body.status === 'draft' ? undefined : toVersion(body.updatedAt),
        removed,
        payload: body,
        mirror,
      },
    ];
  },
};
