import { isRecord, type Sender } from '@reembed/core';
import { asObject, asString, cannotMirror, eventIdOf, jsonBody, verifyBearer } from '../request.ts';
import { rowChange, tableName } from '../row-change.ts';

const mirror = cannotMirror('hasura');

export const hasura: Sender = {
  verify: verifyBearer,
  parse(request) {
    const outer = jsonBody(request);
    // Hasura's docs draw a wrapper that its server does not send.
    const body = isRecord(outer.payload) ? outer.payload : outer;
    const change = asObject(body.event, 'event');
    const data = asObject(change.data, 'event.data');
    const table = asObject(body.table, 'table');
    const event = {
      contentType: tableName(table.schema, table.name),
      type: asString(change.op, 'event.op'),
      eventId: eventIdOf(body.id),
      payload: body,
      mirror,
    };
    return rowChange(event, data.old, data.new);
  },
};
