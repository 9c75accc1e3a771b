import { type PresetConfig, UserError } from '@reembed/core';
import { escapeLiteral } from 'pg';
import { columnOf, configName, type Table } from '../catalog.ts';
import { ENTRY, type Preset, type Site } from '../layout.ts';
import { isExcluded } from '../names.ts';
import { oneOf, type Part, ref, rows, tree } from '../parts.ts';
import type { ValueFormat } from '../text.ts';
import { type Attribute, type Model, readSchema, STORE, type StrapiSchema } from './schema.ts';
import { attributeColumn, inferComponent, linkTable, modelTable } from './tables.ts';

const FORMATS: Record<string, ValueFormat> = { string: 'plain', text: 'plain', richtext: 'markdown', blocks: 'json' };
const BOOKKEEPING = ['documentId', 'locale'];

interface Reader {
  site: Site;
  schema: StrapiSchema;
  config: PresetConfig;
}

export const strapi: Preset = {
  marker: STORE,

  async layout(site, main, config) {
    const schema = await readSchema(site);
    const model = Object.values(schema.contentTypes).find((type) => modelTable(site.tables, type) === main);
    if (!model || !columnOf(main, 'document_id')) {
      throw new UserError(
        `source.preset.table: "${main.name}" is not the table of a Strapi 5 content type. Give the collectionName ` +
          "from the content type's schema.json",
      );
    }
    return {
      joins: [],
      where: [`${ENTRY}.published_at is not null`],
      id: 'document_id',
      variant: `${ENTRY}.locale`,
      version: `${ENTRY}.updated_at`,
      parts: await modelParts({ site, schema, config }, model, main, []),
      privateFields: Object.keys(model.attributes).filter((name) => isPrivate(config, model, name)),
    };
  },

  async contentTypes(site) {
    return Object.entries((await readSchema(site)).contentTypes).flatMap(([uid, model]) => {
      const table = modelTable(site.tables, model);
      return table && uid.startsWith('api::') ? [{ table: configName(table), contentType: uid, related: [] }] : [];
    });
  },
};

function isPrivate(config: PresetConfig, model: Model, name: string): boolean {
  const attribute = model.attributes[name];
  return Boolean(
    attribute?.private ||
      attribute?.type === 'password' ||
      model.options?.privateAttributes?.includes(name) ||
      isExcluded(config, model.collectionName, name),
  );
}

/** `ancestors` are the components that hold this one. */
async function modelParts(reader: Reader, model: Model, table: Table, ancestors: string[]): Promise<Part[]> {
  const alias = ancestors.length ? `part${ancestors.length}` : ENTRY;
  const links = linkTable(reader.site.tables, table);
  const link = `link${ancestors.length}`;
  const parts: Part[] = [];
  for (const [name, attribute] of Object.entries(model.attributes)) {
    if (BOOKKEEPING.includes(name) || attribute.visible === false || isPrivate(reader.config, model, name)) continue;
    const column = attributeColumn(table, attribute.columnName ?? name);
    const format = formatOf(attribute);
    if (column && format) parts.push({ name: column.name, sql: ref(alias, column.name), format });

    const branches: [string, string][] = [];
    for (const uid of attribute.component ? [attribute.component] : (attribute.components ?? [])) {
      const node = !ancestors.includes(uid) && (await componentTree(reader, [...ancestors, uid], uid, link));
      if (node) branches.push([uid, node]);
    }
    if (!links || branches.length === 0) continue;
    const sql = rows(oneOf(`${link}.component_type`, branches), {
      from: `${links.sql} ${link}`,
      where: [`${link}.entity_id = ${alias}.id`, `${link}.field = ${escapeLiteral(name)}`],
      order: [`${link}."order"`, `${link}.id`],
    });
    parts.push({ name, sql });
  }
  return parts;
}

async function componentTree(reader: Reader, path: string[], uid: string, link: string): Promise<string | undefined> {
  const { site, schema, config } = reader;
  if (isExcluded(config, uid)) return undefined;
  const model = schema.components[uid] ?? (await inferComponent(site, schema, config, uid));
  const table = modelTable(site.tables, model);
  const parts = table ? await modelParts(reader, model, table, path) : [];
  if (!table || parts.length === 0) return undefined;
  const alias = `part${path.length}`;
  return `(select ${tree(parts)} from ${table.sql} ${alias} where ${alias}.id = ${link}.cmp_id)`;
}

function formatOf({ type, customField }: Attribute): ValueFormat | undefined {
  if (!customField) return FORMATS[type];
  // Editor plugins store HTML or JSON. A custom string is a colour, an icon or the like.
  if (type === 'richtext' || type === 'text') return 'html';
  return type === 'json' ? 'json' : undefined;
}
