import { type PresetConfig, UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import { systemTable } from '../catalog.ts';
import type { Site } from '../layout.ts';
import { isExcluded, looksLikeProse } from '../names.ts';
import { type Block, DESCRIPTION_KEY, type Description, type Field } from './description.ts';

const STORE = 'payload_kv';
const PROSE = ['text', 'texts', 'textarea', 'code', 'richText'];
const CONTAINERS = ['group', 'tab', 'array', 'blocks'];

/** What the plugin recorded, if it has run. */
export async function readDescription({ db, tables }: Site): Promise<Description | undefined> {
  if (!tables.has(STORE)) return undefined;
  const [row] = await db.query<{ data: Description }>(
    sql`select data from ${sql.raw(systemTable(tables, STORE, 'Payload').sql)} where key = ${DESCRIPTION_KEY}::text`,
  );
  return row?.data;
}

/** A collection cut down to the fields that are indexed, with its groups opened up. */
export interface Model {
  fields: (Field & { path: string })[];
  /** Parallel to the description's, with holes for those that are excluded. */
  blocks: (Block | undefined)[];
  privateFields: string[];
  locales: string[][];
  localesSuffix: string;
}

export async function readModel(site: Site, table: string, config: PresetConfig): Promise<Model> {
  const description = await readDescription(site);
  if (!description) {
    throw new UserError(
      "source.preset: Payload's tables do not say which fields are private. Add the plugin from 'reembed/payload' " +
        `to payload.config.ts and start Payload once, so that it records them in ${STORE}`,
    );
  }
  const collection = description.collections.find((entry) => entry.table === table);
  if (!collection) {
    const known = description.collections.map((entry) => entry.table).join(', ');
    throw new UserError(`source.preset.table: "${table}" is not a collection of content. Payload has ${known}`);
  }

  const isPrivate = (owner: string, field: Field) =>
    field.private || isExcluded(config, owner, field.name) || isExcluded(config, owner, field.column);
  const indexed = (owner: string, fields: Field[]): Field[] =>
    fields
      .filter((field) => !isPrivate(owner, field) && !field.internal && field.name !== 'blockName')
      .filter(({ type, name }) => (PROSE.includes(type) ? looksLikeProse(name) : CONTAINERS.includes(type)))
      .filter((field) => !field.table || !isExcluded(config, field.table))
      .map((field) => ({ ...field, fields: field.fields && indexed(field.table ?? owner, field.fields) }));
  const privateColumns = (fields: Field[], within: boolean): string[] =>
    fields.flatMap((field) => {
      const closed = within || isPrivate(table, field);
      return [...(closed ? [field.column] : []), ...(isGroup(field) ? privateColumns(field.fields, closed) : [])];
    });

  return {
    ...description,
    fields: openGroups(indexed(table, collection.fields), ''),
    blocks: description.blocks.map((block) =>
      isExcluded(config, block.slug) || isExcluded(config, block.table ?? block.slug)
        ? undefined
        : { ...block, fields: indexed(block.table ?? block.slug, block.fields) },
    ),
    privateFields: privateColumns(collection.fields, false),
  };
}

export function isGroup(field: Field): field is Field & { fields: Field[] } {
  return field.type === 'group' || field.type === 'tab';
}

export function blocksOf(model: Model, field: Field): Block[] {
  return field.blocks?.flatMap((index) => model.blocks[index] ?? []) ?? [];
}

function openGroups(fields: Field[], prefix: string): Model['fields'] {
  return fields.flatMap((field) => {
    const path = `${prefix}${field.name}`;
    return isGroup(field) ? openGroups(field.fields, `${path}.`) : [{ ...field, path }];
  });
}
