import { escapeIdentifier, escapeLiteral } from 'pg';
import type { ValueFormat } from './text.ts';

/** SQL that gives a field's value. With no `format` it gives a tree of other fields' values, which `assemble` reads. */
export interface Part {
  name: string;
  sql: string;
  format?: ValueFormat;
  /** Reads the value's JSON in place of `assemble`. */
  read?: (json: string) => string;
  /** Why the field cannot be indexed safely. */
  refusal?: string;
}

export function ref(alias: string, column: string): string {
  return `${alias}.${escapeIdentifier(column)}`;
}

/** The parts of one row, in order, as a tree. */
export function tree(parts: Part[]): string {
  const nodes = parts.map(({ sql, format }) =>
    format ? `jsonb_build_object('format', ${escapeLiteral(format)}, 'value', ${sql}::text)` : sql,
  );
  // jsonb_build_array takes no more than 100 arguments.
  return `to_jsonb(array[${nodes.join(', ')}]::jsonb[])`;
}

/** The trees of child rows, in order. */
export function rows(node: string, child: { from: string; where: string[]; order: string[] }): string {
  const { from, where, order } = child;
  return `(select jsonb_agg(${node} order by ${order.join(', ')}) from ${from} where ${where.join(' and ')})`;
}

/** The tree for whichever of several tables a link points to. */
export function oneOf(discriminator: string, branches: [value: string, node: string][]): string {
  const cases = branches.map(([value, node]) => `when ${escapeLiteral(value)} then ${node}`);
  return `case ${discriminator} ${cases.join(' ')} end`;
}
