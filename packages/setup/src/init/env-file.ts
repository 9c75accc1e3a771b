import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { UserError } from '@reembed/core';
import { parse } from 'dotenv';

function read(path: string): string {
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (text.includes('\0')) throw new UserError(`${path} is saved as UTF-16, which cannot be read. Save it as UTF-8.`);
  return text;
}

export function readEnvFile(path: string): Record<string, string> {
  return parse(read(path));
}

function lineOf(name: string, value: string): string {
  const quotes = /^[\w:/@.%+=-]*$/.test(value) ? [''] : ["'", '"', '`'];
  const line = quotes.map((quote) => `${name}=${quote}${value}${quote}`).find((one) => parse(one)[name] === value);
  if (!line) throw new UserError(`The value of ${name} cannot be written to .env. Percent-encode its quotes.`);
  return line;
}

/**
 * Appends the variables that the file lacks, and returns their names. One that it leaves blank is given again, since
 * the last line counts. An empty value is a place for the user to fill in.
 */
export function extendEnvFile(path: string, variables: Record<string, string>): string[] {
  const text = read(path);
  const present = parse(text);
  const lacking = Object.entries(variables).filter(([name, value]) => (value ? !present[name] : !(name in present)));
  if (lacking.length === 0) return [];

  const lines = [
    ...(/[^\n\ufeff]$/.test(text) ? [''] : []),
    ...lacking.map(([name, value]) => lineOf(name, value)),
    '',
  ];
  appendFileSync(path, lines.join(text.includes('\r\n') ? '\r\n' : '\n'), { mode: 0o600 });
  return lacking.map(([name]) => name);
}
