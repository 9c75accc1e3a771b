import { isRecord } from '@reembed/core';

const WIDTH = 90;

/** An expression of ours. Anything else in a config is written as data. */
export class Code {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function literal(text: string): string {
  if (text.includes("'") && text.includes('"') && !/[`\\\p{C}]|\$\{/u.test(text)) return `\`${text}\``;
  const json = JSON.stringify(text);
  return text.includes("'") ? json : `'${json.slice(1, -1).replaceAll('\\"', '"')}'`;
}

function keyOf(name: string): string {
  if (name === '__proto__') return `[${literal(name)}]`;
  return /^[A-Za-z_]\w*$/.test(name) ? name : literal(name);
}

export function render(value: unknown, indent = ''): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return literal(value);
  if (!Array.isArray(value) && !isRecord(value)) return String(value);

  const inner = `${indent}  `;
  const parts = Array.isArray(value)
    ? value.map((item) => render(item, inner))
    : Object.entries(value).flatMap(([name, item]) =>
        item === undefined ? [] : `${keyOf(name)}: ${render(item, inner)}`,
      );
  const [open, close, gap] = Array.isArray(value) ? ['[', ']', ''] : ['{', '}', ' '];
  const line = `${open}${gap}${parts.join(', ')}${gap}${close}`;
  if (indent && !line.includes('\n') && indent.length + line.length <= WIDTH) return line;
  return `${open}\n${parts.map((part) => `${inner}${part},\n`).join('')}${indent}${close}`;
}

/** Only a type is imported, so the file loads where the package is not installed. */
export function renderConfig(config: object, preamble?: string): string {
  const parts = [
    "import type { Config } from 'reembed';",
    preamble,
    `export default ${render(config)} satisfies Config;`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
