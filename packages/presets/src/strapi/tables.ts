import { createHash } from 'node:crypto';
import { type PresetConfig, UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import { snakeCase } from 'es-toolkit';
import { type Column, columnOf, type Table, type Tables } from '../catalog.ts';
import type { Site } from '../layout.ts';
import { looksLikeProse, nameKey } from '../names.ts';
import type { Attribute, Model, StrapiSchema } from './schema.ts';

const MAX_NAME = 55;
const GUESSED_TYPES: Record<string, string> = { varchar: 'string', text: 'richtext', jsonb: 'blocks' };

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

/** A component's model, worked out from its table and the links to it, where Strapi has not recorded it. */
export async function inferComponent(
  site: Site,
  schema: StrapiSchema,
  config: PresetConfig,
  uid: string,
): Promise<Model> {
  const fields = schema.componentFields.get(uid) ?? [];
  const table = componentTable(site.tables, uid, fields, config);
  const links = linkTable(site.tables, table);
  const nested = links ? await nestedComponents(site, links) : [];
  const attribute = (name: string): Attribute => {
    const component = nested.find(({ field }) => field === name)?.component;
    const type = component ? 'component' : (GUESSED_TYPES[attributeColumn(table, name)?.type ?? ''] ?? 'other');
    return { type: component || looksLikeProse(name) ? type : 'other', component };
  };
  return { collectionName: table.name, attributes: Object.fromEntries(fields.map((name) => [name, attribute(name)])) };
}

function componentTable(tables: Tables, uid: string, fields: string[], config: PresetConfig): Table {
  // The table is named for the plural of the component's first name, which may since have changed.
  const stem = nameKey(`components ${uid}`).replace(/(y|fe?|is)$/, '');
  const fitting = [...tables.values()].filter(
    (table) =>
      table.name.startsWith('components_') &&
      table.columns.every(
        ({ name }) => name === 'id' || fields.some((field) => attributeColumn(table, field)?.name === name),
      ),
  );
  const named = fitting
    .filter((table) => nameKey(table.name).startsWith(stem) && nameKey(table.name).length <= stem.length + 3)
    .toSorted((a, b) => a.name.length - b.name.length);
  const given = config.components?.[uid];
  const table = given ? tables.get(given) : named[0];
  if (table) return table;
  throw new UserError(
    `source.preset.components: cannot find the table of the component "${uid}". Add { '${uid}': 'TABLE' }, with the ` +
      "collectionName from the component's schema file",
  );
}

/** Each field and its component. Steps through the index on `field`, so the cost does not grow with the content. */
function nestedComponents({ db }: Site, links: Table) {
  const table = sql.raw(links.sql);
  return db.query<{ field: string; component: string }>(sql`
    with recursive fields (field) as (
      select min(field) from ${table}
      union all select (select min(field) from ${table} where field > fields.field) from fields where field is not null)
    select field, (select component_type from ${table} where field = fields.field order by id desc limit 1) as component
    from fields where field is not null`);
}
