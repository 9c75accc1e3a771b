import type { Sender } from '@reembed/core';
import { asString, cannotMirror, jsonBody, verifyBearer } from '../request.ts';
import { rowChange, tableName } from '../row-change.ts';

const mirror = cannotMirror('supabase');

export const supabase: Sender = {
  verify: verifyBearer,
  parse(request) {
    const body = jsonBody(request);
    const type = asString(body.type, 'type');
    const event = { contentType: tableName(body.schema, body.table), type, payload: body, mirror };
    return rowChange(event, body.old_record, body.record);
  },
};
