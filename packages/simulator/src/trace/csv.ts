import { pipeline } from 'node:stream';
import { InputError } from '@reembed/core';
import { CsvError, parse } from 'csv-parse';
import { mapValues } from 'es-toolkit';
import type { TraceEvent } from '../events.ts';
import { badLine, type Fields, fieldsWanted, findFields, type TraceOptions, toEvent } from './fields.ts';
import { LONGEST_LINE } from './json-lines.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_SEARCHED = 20;
const BATCH = 1000;

/** The header is the first line that names the fields, since exports often put a title above it. */
function findHeader(head: string, options: TraceOptions) {
  for (const [index, text] of head.split(/\r\n?|\n/, LINES_SEARCHED).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = text.split(delimiter);
      const named = findFields(names, options);
      if (!named) continue;
      const fields = mapValues(named, (name) => name && String(names.indexOf(name))) as Fields;
      return { line: index + 1, delimiter, names, fields };
    }
  }
  throw new InputError(`The trace is neither JSON Lines, nor CSV with a header that has ${fieldsWanted(options)}`);
}

/** In a file with semicolons, the mark in 1.000 or 1,000 may be a decimal one or may group thousands. */
class DecimalMarks {
  #doubtful: { time: string; line: number } | undefined;
  #provenDecimal = false;

  toDecimalPoint(time: string, line: number): string {
    if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(time)) this.#doubtful ??= { time, line };
    else if (/\d{4}|[.,]/.test(time)) this.#provenDecimal = true;
    return time.replace(',', '.');
  }

  refuseIfAmbiguous(): void {
    if (!this.#doubtful || this.#provenDecimal) return;
    const { time, line } = this.#doubtful;
    throw badLine(line, `has the time ${time}, whose mark may group thousands. Save the times without grouping.`);
  }
}

export async function* readCsv(texts: AsyncIterable<string>, head: string, options: TraceOptions) {
  const { line: headerLine, delimiter, names, fields } = findHeader(head, options);
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    from_line: headerLine + 1,
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_LINE,
  });
  // A failure of either stream reaches the loop below.
  pipeline(texts, parser, () => {});

  const timeColumn = Number(fields.time);
  const marks = new DecimalMarks();
  let events: TraceEvent[] = [];
  let characters = 0;
  let nextLine = headerLine + 1;
  try {
    for await (const row of parser as AsyncIterable<string[]>) {
      const line = nextLine++;
      for (const cell of row) {
        characters += cell.length;
        if (cell.includes('\n')) nextLine += cell.split('\n').length - 1;
      }
      if (row.every((cell) => cell.trim() === '') || row[timeColumn] === names[timeColumn]) continue;
      if (row.length > names.length && row.slice(names.length).some((cell) => cell.trim() !== '')) {
        throw badLine(line, `has more columns than the header. Quote any value that holds "${delimiter}".`);
      }
      if (delimiter === ';') row[timeColumn] = marks.toDecimalPoint(row[timeColumn]?.trim() ?? '', line);
      events.push(toEvent(row as unknown as Record<string, string>, fields, line, options));
      if (events.length < BATCH && characters < BATCH * 1000) continue;
      yield events;
      [events, characters] = [[], 0];
    }
  } catch (error) {
    throw error instanceof CsvError ? badLine(nextLine, `or one after it is not valid CSV (${error.code}).`) : error;
  }
  marks.refuseIfAmbiguous();
  yield events;
}
