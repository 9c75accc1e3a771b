import { type RichTextFormat, valueAt } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';
import { snakeCase } from 'es-toolkit';
import { BODY, HEADING, mayBeProse } from './names.ts';
import type { Column, Table } from './tables.ts';

const SAMPLED_VALUES = 30;
const SAMPLED_CHARACTERS = 4000;
const LARGEST_TREE = 200_000;
/** How far to look for values in a column that is mostly empty. */
export const SAMPLED_ROWS = 20_000;

export interface TextField {
  column: string;
  format?: RichTextFormat;
}

const HTML = /<\/(p|h[1-6]|div|ul|ol|li|table|span|a|strong|em|blockquote)>|<br ?\/?>/i;
const MARKDOWN = /^#{1,6} \S|^```|\*\*\S[^*\n]*\*\*|\[[^\]\n]+\]\([^)\s]+\)/m;
/** Three words, or a run of a script that does not space them. */
const PROSE = /\p{L}\S* +\S+ +\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{6}/u;
const FORMAT_SUFFIX = /_(html|markdown|md|json|text|plain|plaintext|raw|rendered)$/;

function treeFormat(value: unknown): RichTextFormat | undefined {
  if (valueAt(value, 'root.children')) return 'lexical';
  if (valueAt(value, 'nodeType') === 'document') return 'contentful';
  if (valueAt(value, 'type') === 'doc') return 'prosemirror';
  if (!Array.isArray(value)) return undefined;
  if (value.some((node) => valueAt(node, '_type') === 'block')) return 'portable-text';
  return value.some((node) => valueAt(node, 'type') && valueAt(node, 'children')) ? 'strapi-blocks' : undefined;
}

/** Editors' trees are also kept in text columns. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** What a field's values, or failing those its name, say about it. JSON of no known format is not prose. */
export function classify(column: string, samples: unknown[]): TextField & { isProse: boolean } {
  const words = snakeCase(column);
  const values = samples.map(parsed);
  const tree = values.map(treeFormat).find(Boolean);
  const strings = values.filter((value) => typeof value === 'string');
  if (tree || strings.length * 2 < values.length) return { column, format: tree, isProse: tree !== undefined };

  let format: RichTextFormat | undefined;
  // Markdown may hold HTML, so it has the first word.
  if (/(^|_)html$/.test(words)) format = 'html';
  else if (/(^|_)(markdown|md)$/.test(words) || strings.some((text) => !/^\s*</.test(text) && MARKDOWN.test(text)))
    format = 'markdown';
  else if (strings.some((text) => HTML.test(text))) format = 'html';
  const readsAsProse = strings.filter((text) => PROSE.test(text)).length * 2 > strings.length;
  return { column, format, isProse: HEADING.test(words) || BODY.test(words) || readsAsProse };
}

export async function inspectColumn(db: Queryable, table: Table, column: Column) {
  const rows = await db.query<{ value: string }>(
    sql`select case when value ~ '^\\s*[[{]' then value else left(value, ${SAMPLED_CHARACTERS}::int) end as value
        from (select ${sql.raw(column.sql)}::text as value from ${sql.raw(table.sql)} limit ${SAMPLED_ROWS}::int) as sample
        where value not in ('', '{}', '[]', 'null') and (octet_length(value) < ${LARGEST_TREE}::int or value !~ '^\\s*[[{]')
        limit ${SAMPLED_VALUES}::int`,
  );
  const values = rows.map(({ value }) => value);
  const field = classify(column.name, values);
  // An empty JSON column has no format that its name could tell.
  return column.kind === 'json' && values.length === 0 ? { column: column.name, isProse: false } : field;
}

export const holdsText = ({ kind }: Column) => kind === 'text' || kind === 'json';

/** `body`, `body_html` and `body_markdown` are one text. */
export const stemOf = (name: string) => snakeCase(name).replace(FORMAT_SUFFIX, '');

/** The columns that hold text for readers, with headings first. */
export async function findTextColumns(db: Queryable, table: Table): Promise<TextField[]> {
  const found = new Map<string, TextField>();
  for (const column of table.columns.filter((one) => holdsText(one) && mayBeProse(one.name))) {
    const { isProse, ...field } = await inspectColumn(db, table, column);
    if (isProse) found.getOrInsert(stemOf(column.name), field);
  }
  const rank = ({ column }: TextField) => (HEADING.test(snakeCase(column)) ? 0 : 1);
  return [...found.values()].sort((a, b) => rank(a) - rank(b));
}
