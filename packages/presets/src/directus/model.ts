import type { PresetConfig } from '@reembed/core';
import { type Column, columnOf, type Table, type Tables } from '../catalog.ts';
import { isExcluded, looksLikeProse } from '../names.ts';
import type { ValueFormat } from '../text.ts';
import { type Access, mayRead } from './access.ts';
import type { DirectusSchema, Field, Relation } from './schema.ts';

const INTERFACE_FORMATS: Record<string, ValueFormat> = {
  input: 'plain',
  'input-multiline': 'plain',
  'input-rich-text-html': 'html',
  'input-rich-text-md': 'markdown',
  'input-block-editor': 'json',
  list: 'strings',
};

/** A collection, with the collections whose rows are part of its rows. */
export interface Model {
  table: Table;
  key: string;
  members: Member[];
  privateFields: string[];
}

interface Children {
  name: string;
  relation: Relation;
  model: Model;
}

export type Member =
  | { kind: 'value'; name: string; format: ValueFormat }
  | ({ kind: 'children' } & Children)
  | ({ kind: 'translations'; language: string } & Children)
  | ({ kind: 'any'; item: string; discriminator: string; items: Model[] } & Children);

export interface Reader {
  tables: Tables;
  schema: DirectusSchema;
  config: PresetConfig;
  access?: Access;
}

/** `ancestors` are the collections that hold this one. */
export function readModel(reader: Reader, name: string, ancestors: string[] = []): Model | undefined {
  const table = reader.tables.get(name);
  if (!table?.key || name.startsWith('directus_') || ancestors.includes(name)) return undefined;
  if (reader.access?.has(name) === false || isExcluded(reader.config, name)) return undefined;
  const isClosed = (field: string) => isExcluded(reader.config, name, field) || !mayRead(reader.access, name, field);
  const described = reader.schema.fields.filter((field) => field.collection === name);
  const isPrivate = (field: Field) =>
    field.hidden ||
    field.options?.masked ||
    field.special.some((special) => ['hash', 'conceal', 'encrypt'].includes(special)) ||
    // A group is only part of the form, so permissions do not name it.
    (field.special.includes('group') ? isExcluded(reader.config, name, field.field) : isClosed(field.field));
  const inGroup = (group: string | null): Field[] =>
    described
      .filter((field) => field.group === group && !isPrivate(field))
      .flatMap((field) => [field, ...inGroup(field.field)]);
  const shown = inGroup(null);

  // Columns that were never set up in Directus have no row in directus_fields.
  const bare = table.columns.filter((column) => !described.some(({ field }) => field === column.name));
  const members = [
    ...shown.map((field) => {
      const column = columnOf(table, field.field);
      return column ? valueMember(table, column, field) : relatedMember(reader, field, [...ancestors, name]);
    }),
    ...bare.map((column) => (isClosed(column.name) ? undefined : valueMember(table, column))),
  ];
  return {
    table,
    key: table.key,
    members: members.filter((member) => member !== undefined),
    privateFields: [
      ...described.filter((field) => !shown.includes(field)).map(({ field }) => field),
      ...bare.map((column) => column.name).filter(isClosed),
    ],
  };
}

function valueMember(table: Table, { name, type, references }: Column, field?: Field): Member | undefined {
  if (name === table.key || name === 'status' || references || field?.options?.slug) return undefined;
  if (!['varchar', 'text', 'json', 'jsonb'].includes(type)) return undefined;
  const editor = field?.interface ?? 'input';
  // An editor from the marketplace stores HTML in a text column, or a tree in JSON.
  const custom = /^(select-|input-|system-|collection-|tags$|map$)/.test(editor)
    ? undefined
    : type === 'text'
      ? 'html'
      : 'json';
  const format = INTERFACE_FORMATS[editor] ?? custom;
  const fits = type.startsWith('json') === (format === 'json' || format === 'strings');
  return format && fits && looksLikeProse(name) ? { kind: 'value', name, format } : undefined;
}

function relatedMember(
  reader: Reader,
  { collection, field: name, special }: Field,
  path: string[],
): Member | undefined {
  const { relations } = reader.schema;
  const relation = relations.find((entry) => entry.one_collection === collection && entry.one_field === name);
  const model = relation && readModel(reader, relation.many_collection, path);
  if (!relation || !model) return undefined;
  const far = relation.junction_field;
  if (special.includes('translations') && far) return { kind: 'translations', name, relation, model, language: far };

  const any = relations.find((entry) => entry.many_collection === model.table.name && entry.many_field === far);
  if (any?.one_collection_field) {
    const items = any.allowed.flatMap((allowed) => readModel(reader, allowed, path) ?? []);
    const members = model.members.filter((member) => ![any.many_field, any.one_collection_field].includes(member.name));
    return {
      kind: 'any',
      name,
      relation,
      model: { ...model, members },
      items,
      item: any.many_field,
      discriminator: any.one_collection_field,
    };
  }
  // The rows that point to a document are often others' (comments, orders). Those of a block are its own.
  return special.includes('o2m') && path.length > 1 ? { kind: 'children', name, relation, model } : undefined;
}
