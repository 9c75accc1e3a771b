import { type PresetConfig, UserError } from '@reembed/core';
import { escapeLiteral } from 'pg';
import { columnOf, configName, type Table } from '../catalog.ts';
import { ENTRY, type Preset, type Site } from '../layout.ts';
import { isExcluded, looksLikeProse } from '../names.ts';
import { oneOf, type Part, ref, rows, tree } from '../parts.ts';
import type { ValueFormat } from '../text.ts';
import { type Attribute, type Model, RECORD_COMPONENTS, readSchema, STORE, type StrapiSchema } from './schema.ts';
import { attributeColumn, linkTable, modelTable } from './tables.ts';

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
      // No version: updated_at is in the zone of Strapi's process, which the database does not record.
      parts: modelParts({ site, schema, config }, model, main, []),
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
function modelParts(reader: Reader, model: Model, table: Table, ancestors: string[]): Part[] {
  const { site, schema, config } = reader;
  const alias = ancestors.length ? `part${ancestors.length}` : ENTRY;
  const links = linkTable(site.tables, table);
  const link = `link${ancestors.length}`;
  return Object.entries(model.attributes).flatMap(([name, attribute]): Part[] => {
    if (BOOKKEEPING.includes(name) || attribute.visible === false || isPrivate(config, model, name)) return [];
    const column = attributeColumn(table, attribute.columnName ?? name);
    const format = formatOf(attribute);
    if (column && format)
      return looksLikeProse(name) ? [{ name: column.name, sql: ref(alias, column.name), format }] : [];

    const uids = (attribute.component ? [attribute.component] : (attribute.components ?? [])).filter(
      (uid) => !ancestors.includes(uid) && !isExcluded(config, uid),
    );
    const unknown = uids.find((uid) => !schema.components[uid]);
    if (unknown) return [{ name, sql: 'null', refusal: undescribed(unknown) }];
    const branches = uids.flatMap((uid): [string, string][] => {
      const node = componentTree(reader, schema.components[uid], [...ancestors, uid], link);
      return node ? [[uid, node]] : [];
    });
    if (!links || branches.length === 0) return [];
    const sql = rows(oneOf(`${link}.component_type`, branches), {
      from: `${links.sql} ${link}`,
      where: [`${link}.entity_id = ${alias}.id`, `${link}.field = ${escapeLiteral(name)}`],
      order: [`${link}."order"`, `${link}.id`],
    });
    return [{ name, sql }];
  });
}

function componentTree(reader: Reader, model: Model | undefined, path: string[], link: string): string | undefined {
  const table = model && modelTable(reader.site.tables, model);
  if (!table || isExcluded(reader.config, table.name)) return undefined;
  const parts = modelParts(reader, model, table, path);
  const alias = `part${path.length}`;
  return parts.length
    ? `(select ${tree(parts)} from ${table.sql} ${alias} where ${alias}.id = ${link}.cmp_id)`
    : undefined;
}

function undescribed(uid: string): string {
  return (
    `source.preset: Strapi's database does not say which fields of the component "${uid}" are private. Add this ` +
    `line to bootstrap({ strapi }) in Strapi's src/index.ts, and restart Strapi:\n  ${RECORD_COMPONENTS}`
  );
}

function formatOf({ type, customField }: Attribute): ValueFormat | undefined {
  if (!customField) return FORMATS[type];
  // Editor plugins store HTML or JSON. A custom string is a colour, an icon or the like.
  if (type === 'richtext' || type === 'text') return 'html';
  return type === 'json' ? 'json' : undefined;
}
