import type { TraceEvent } from '../events.ts';
import { badLine, type Fields, fieldsWanted, findFields, type TraceOptions, toEvent } from './fields.ts';

/** Far above the largest document, and below the size at which a string cannot be held. */
export const LONGEST_LINE = 200_000_000;

export async function* readJsonLines(texts: AsyncIterable<string>, options: TraceOptions) {
  const fieldsByKeys = new Map<string, Fields | undefined>();
  let keys: string[] = [];
  let fields: Fields | undefined;
  let line = 0;

  const parse = (text: string): TraceEvent[] => {
    const events: TraceEvent[] = [];
    for (const json of text.split('\n')) {
      line++;
      const trimmed = json.trim();
      if (trimmed === '') continue;
      const record = parseObject(trimmed, line);
      const own = Object.keys(record);
      if (own.length !== keys.length || own.some((key, index) => key !== keys[index])) {
        keys = own;
        fields = fieldsByKeys.getOrInsertComputed(keys.join(), () => findFields(own, options));
      }
      if (!fields) throw badLine(line, `needs ${fieldsWanted(options)}`);
      events.push(toEvent(record, fields, line, options));
    }
    return events;
  };

  let unfinished = '';
  for await (const text of texts) {
    const end = text.lastIndexOf('\n');
    if (end >= 0) yield parse(unfinished + text.slice(0, end));
    unfinished = end >= 0 ? text.slice(end + 1) : unfinished + text;
    if (unfinished.length > LONGEST_LINE) throw badLine(line + 1, 'is longer than 200 MB.');
  }
  yield parse(unfinished);
}

function parseObject(json: string, line: number): Record<string, unknown> {
  try {
    if (json.startsWith('{')) return JSON.parse(json);
  } catch {
    // The parser's own message would quote the document's text.
  }
  throw badLine(line, "is not a JSON object. A trace has one on each line; `jq -c '.[]'` makes that of an array.");
}
