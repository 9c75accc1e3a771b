import { escapeLiteral } from 'pg';
import { columnOf, type Table, type Tables } from '../catalog.ts';
import { ENTRY } from '../layout.ts';
import type { Field } from './description.ts';
import { blocksOf, type Model } from './model.ts';

/** A table below a collection's own, with the condition for the rows of one document. */
export interface ChildTable {
  table: Table;
  where: string;
  /** The column that holds a row's locale, if it has one. */
  locale?: string;
}

export function textsTable(main: string): string {
  return `${main}_texts`;
}

/**
 * Every table that a field of the collection reaches. A block's rows point to the document, however deep they sit, so
 * each table is read once, even where blocks hold each other.
 */
export function childTables(tables: Tables, model: Model, main: Table, field: Model['fields'][number]): ChildTable[] {
  const found = new Map<string, ChildTable>();
  const underField = (path: string) => `starts_with(${path} || '.', ${escapeLiteral(`${field.path}.`)})`;

  function add(name: string | undefined, where: string, fields: Field[] = []): void {
    const table = name === undefined ? undefined : tables.get(name);
    if (!table || found.has(table.name)) return;
    const locale =
      columnOf(table, '_locale') ?? (name === textsTable(main.name) ? columnOf(table, 'locale') : undefined);
    found.set(table.name, { table, where, locale: locale?.name });
    if (fields.length === 0) return;
    const ofThese = `_parent_id = any(array(select id from ${table.sql} where ${where}))`;
    add(`${name}${model.localesSuffix}`, ofThese);
    for (const child of fields) visit(child, ofThese);
  }

  function visit(current: Field, ofParent: string): void {
    if (current.type === 'texts') add(textsTable(main.name), `parent_id = ${ENTRY}.id and ${underField('path')}`);
    else if (current.type === 'array') add(current.table, ofParent, current.fields);
    else for (const child of current.fields ?? []) visit(child, ofParent);
    for (const block of blocksOf(model, current)) {
      add(block.table, `_parent_id = ${ENTRY}.id and ${underField('_path')}`, block.fields);
    }
  }

  visit(field, `_parent_id = ${ENTRY}.id`);
  return [...found.values()];
}
