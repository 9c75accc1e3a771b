import { createHash } from 'node:crypto';
import { snakeCase } from 'es-toolkit';
import { type Column, columnOf, type Table, type Tables } from '../catalog.ts';
import { nameKey } from '../names.ts';
import type { Model } from './schema.ts';

const MAX_NAME = 55;

/** A name as Strapi stores it: a long one is cut and ends in a hash. */
function storedName(name: string): string {
  if (name.length <= MAX_NAME) return name;
  return (
    name.slice(0, MAX_NAME - 5) + createHash('shake256', { outputLength: 3 }).update(name).digest('hex').slice(0, 5)
  );
}

export function modelTable(tables: Tables, model: Model): Table | undefined {
  return tables.get(storedName(model.collectionName));
}

export function attributeColumn(table: Table, name: string): Column | undefined {
  return (
    table.columns.find((column) => nameKey(column.name) === nameKey(name)) ??
    columnOf(table, storedName(snakeCase(name)))
  );
}

/** The table that links a table's rows to their components. */
export function linkTable(tables: Tables, owner: Table): Table | undefined {
  return tables
    .values()
    .find((table) => columnOf(table, 'component_type') && columnOf(table, 'entity_id')?.references === owner.name);
}
