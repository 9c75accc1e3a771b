import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError } from '@reembed/core';
import { expect, test } from 'vitest';
import { fixedTtl, readTrace, simulate, traceLine, withTrace } from '../index.ts';

async function withFile(content, use) {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'trace-'));
  const path = join(folder.path, 'trace');
  await writeFile(path, content);
  return await use(path);
}

const read = (content, options) =>
  withFile(content, async (path) => (await Array.fromAsync(readTrace(path, options))).flat());
const replay = (content) =>
  withFile(content, (path) =>
    withTrace(path, {}, (trace) => simulate(trace, [fixedTtl(10)], { size: 800, overlap: 0 })),
  );

const EVENTS = [
  { id: 'é', time: 1000.5 },
  { id: '7', time: 2000 },
];
const CSV = 't,doc\n1000.5,é\n2000,7\n';

test.each(
  Object.entries({
    'its own lines': EVENTS.map(traceLine).join(''),
    'gzipped JSON Lines': gzipSync(EVENTS.map(traceLine).join('')),
    'JSON Lines with a BOM, CRLF and blank lines': '\ufeff\r\n{"t":1000.5,"doc":"é"}\r\n\r\n{"doc":7,"t":"2000"}',
    "JSON Lines with an event's own id": '{"id":1,"documentId":"é","time":1000.5}\n{"id":2,"documentId":7,"time":2000}',
    CSV,
    'gzipped CSV': gzipSync(CSV),
    'CSV with a BOM, quotes and empty rows': '\ufeff"Document ID","Time"\r\n"é","1000.5"\r\n,\r\n\r\n7,2000',
    'CSV with a title, semicolons and decimal commas': 'Saves\n\nt;doc\n1000,5;é\n2000;7\n',
    'exponents that keep every digit': 't,doc\n1.0005e+03,é\n2.000E+03,7\n',
    'two CSV files joined': 't,doc\n1000.5,é\nt,doc\n2000,7\n',
    'tabs and ISO times': 'ts\tid\n1970-01-01T00:00:01.0005Z\té\n1970-01-01T05:30:02+05:30\t7\n',
    "Postgres's times": 'updated_at,id\n1970-01-01 01:00:01.0005+01,é\n1970-01-01 00:00:02,7\n',
  }),
)('reads %s', async (_name, content) => {
  expect(await read(content)).toMatchObject(EVENTS);
});

test('takes other fields and another unit', async () => {
  const options = { timeField: 'when', idField: 'page', timeUnit: 's' };
  expect(await read('when,page\n1.5,a\n', options)).toMatchObject([{ id: 'a', time: 1500 }]);
});

test('reads text that spans lines and reads of the file', async () => {
  const text = '漢 "quoted",\n'.repeat(20_000);
  expect(await read(`t,doc,text\n1,a,"${text.replaceAll('"', '""')}"\n`)).toMatchObject([{ text }]);
  expect(await read(JSON.stringify({ t: 1, doc: 'a', text }))).toMatchObject([{ text }]);
});

test('tells apart the same id in two collections', async () => {
  expect(await replay('t,collection,id\n1,posts,1\n2,pages,1\n')).toMatchObject({ documents: 2 });
});

test('sorts a file that is out of order', async () => {
  expect(await replay('t,doc\n25,a\n5,a\n0,a\n')).toMatchObject({ events: 3, strategies: [{ bursts: 2 }] });
});

test.each([
  ['', 'no events'],
  ['t,doc\n', 'no events'],
  ['when,page\n1,a\n', '--time-field'],
  ['{"t":1}', 'Line 1 of the trace needs a time'],
  ['{"t":1,"doc":"a"}\n\n{"t":2,"text":"secret', 'Line 3 of the trace is not a JSON object'],
  ['[{"t":1,"doc":"a"}]', 'jq'],
  ['t,doc,text\n1,a,"x\ny"\n01/02/2024,a,z\n', 'Line 4 of the trace has the time "01/02/2024"'],
  ['t,doc\n1.7E+12,a\n', '"1.7E+12"'],
  ['t,doc\n1700000000000000,a\n', '--time-unit'],
  ['t;doc\n500;a\n2.500;a\n', 'Line 3 of the trace has the time 2.500'],
  ['t,doc\n1,\n', 'names no document'],
  ['t,doc\n1,5,a\n', 'more columns'],
  ['t,doc,text\n1,a,"secret\n', 'not valid CSV'],
  ['{"t":1,"doc":12345678901234567890}', 'as a string'],
  ['{"t":1,"doc":"a","patches":[[0,"secret"]]}', 'patches'],
  ['{"t":1,"doc":"a","patches":[[5,0,"secret"]]}', 'past the end'],
  [Buffer.from(`\ufeff${CSV}`, 'utf16le'), 'not UTF-8'],
  [gzipSync(CSV).subarray(0, -10), 'unexpected end of file'],
])('refuses %j, naming the cause and quoting no text', async (content, cause) => {
  const error = await replay(content).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain('secret');
});
