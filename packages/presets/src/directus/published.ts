import { UserError } from '@reembed/core';
import { escapeLiteral } from 'pg';
import { columnOf, type Table } from '../catalog.ts';
import { ref } from '../parts.ts';
import { readableRows } from './access.ts';
import type { Reader } from './model.ts';

/** The conditions under which a row is public. */
export function published(reader: Reader, table: Table, alias: string): string[] {
  const { archive_field, archive_value } = reader.schema.collections.find((c) => c.collection === table.name) ?? {};
  const conditions = readableRows(reader.tables, reader.access, table, alias);
  if (columnOf(table, 'status')) {
    conditions.push(`${alias}.status::text in (${publicStatuses(reader, table).map(escapeLiteral).join(', ')})`);
  }
  for (const { name, type } of table.columns) {
    const flag = type === 'bool' && /^(?:is_)?(published|draft|archived)$/.exec(name)?.[1];
    if (flag) conditions.push(`${ref(alias, name)} is ${flag === 'published' ? '' : 'not '}true`);
  }
  if (archive_field && archive_value && columnOf(table, archive_field)) {
    conditions.push(`${ref(alias, archive_field)}::text is distinct from ${escapeLiteral(archive_value)}`);
  }
  return conditions;
}

function publicStatuses({ schema, config }: Reader, table: Table): string[] {
  const statuses = config.published ?? ['published'];
  const field = schema.fields.find(({ collection, field }) => collection === table.name && field === 'status');
  const choices = field?.options?.choices?.map(({ value }) => String(value));
  if (!choices?.length || choices.some((choice) => statuses.includes(choice))) return statuses;
  throw new UserError(
    `source.preset.published: ${table.name}.status is one of ${choices.join(', ')}. List the values that are public, ` +
      'or add the collection to source.preset.exclude',
  );
}
