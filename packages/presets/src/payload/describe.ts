import toSnakeCase from 'to-snake-case';
import { type Block, DESCRIPTION_KEY, type Description, type Field } from './description.ts';

/** Postgres cuts longer names. */
const MAX_NAME = 63;

interface Holder {
  fields?: PayloadField[];
  flattenedFields?: PayloadField[];
}

interface PayloadBlock extends Holder {
  slug: string;
}

interface PayloadField extends Holder {
  name?: string;
  type?: string;
  tabs?: PayloadField[];
  hasMany?: boolean;
  hidden?: boolean;
  localized?: boolean;
  virtual?: unknown;
  access?: { read?: unknown };
  admin?: { hidden?: boolean };
  blocks?: (PayloadBlock | string)[];
  blockReferences?: (PayloadBlock | string)[];
  editor?: {
    editorConfig?: {
      resolvedFeatureMap?: Map<string, { sanitizedServerFeatureProps?: Record<string, (PayloadBlock | string)[]> }>;
    };
  };
}

/** What is read of a running Payload with a SQL adapter. */
export interface RunningPayload {
  blocks: Record<string, PayloadBlock>;
  db: { tableNameMap?: Map<string, string>; localesSuffix?: string; blocksAsJSON?: boolean };
  kv: { set(key: string, value: object): Promise<void> };
  config: {
    collections: (PayloadBlock & { auth?: unknown })[];
    localization?:
      | false
      | { defaultLocale: string; fallback?: boolean; locales: { code: string; fallbackLocale?: string | string[] }[] };
  };
}

/** Where a field is stored. With no `table` it is inside a JSON column. */
interface Place {
  root?: string;
  table?: string;
  prefix: string;
}

const IN_JSON: Place = { prefix: '' };

/** Runs inside Payload, at its start: records in its database what the preset needs to know of its config. */
export async function describePayload(payload: RunningPayload): Promise<void> {
  const { tableNameMap, localesSuffix = '_locales', blocksAsJSON } = payload.db;
  if (!tableNameMap) return;
  const blocks: Block[] = [];
  const seen = new Map<unknown, Block[]>();

  function describeBlock(reference: PayloadBlock | string, root: string | undefined): number[] {
    const block = typeof reference === 'string' ? payload.blocks[reference] : reference;
    if (!block) return [];
    const table = root && `${tableNameMap?.get(`${root}_blocks_${toSnakeCase(block.slug)}`)}${tableNumber(block)}`;
    const copies = seen.get(block.fields) ?? [];
    const known = copies.find((copy) => copy.slug === block.slug && copy.table === table);
    if (known) return [blocks.indexOf(known)];
    const described: Block = { slug: block.slug, table, fields: [] };
    seen.set(block.fields, [...copies, described]);
    const index = blocks.push(described) - 1;
    described.fields = describeFields(block, { root, table, prefix: '' });
    return [index];
  }

  function describeFields(holder: Holder, place: Place): Field[] {
    return namedFields(holder)
      .filter((field) => !field.virtual)
      .map((field) => {
        const { name = '', type = 'tab' } = field;
        const column = `${place.prefix}${name.startsWith('_') ? '_' : ''}${toSnakeCase(name)}`;
        const described: Field = {
          name,
          type: type === 'text' && field.hasMany ? 'texts' : type,
          column: column.slice(0, MAX_NAME),
          localized: field.localized || undefined,
          private: field.hidden || field.access?.read ? true : undefined,
          internal: field.admin?.hidden || undefined,
        };
        if (type === 'group' || type === 'tab') {
          described.fields = describeFields(field, { ...place, prefix: `${column}_` });
        } else if (type === 'array') {
          const table = place.table && tableNameMap?.get(`${place.table}_${column}`);
          Object.assign(described, {
            table,
            fields: describeFields(field, table ? { ...place, table, prefix: '' } : IN_JSON),
          });
        } else if (type === 'blocks') {
          const root = blocksAsJSON ? undefined : place.root;
          described.blocks = (field.blockReferences ?? field.blocks)?.flatMap((block) => describeBlock(block, root));
        } else if (type === 'richText') {
          const feature = field.editor?.editorConfig?.resolvedFeatureMap?.get('blocks')?.sanitizedServerFeatureProps;
          const embedded = [...(feature?.blocks ?? []), ...(feature?.inlineBlocks ?? [])];
          described.blocks = embedded.flatMap((block) => describeBlock(block, undefined));
        }
        return described;
      });
  }

  const { localization, collections } = payload.config;
  const description: Description = {
    locales: localization
      ? localization.locales.map(({ code, fallbackLocale = localization.defaultLocale }) => [
          ...new Set([code, localization.fallback ? fallbackLocale : []].flat()),
        ])
      : [],
    localesSuffix,
    collections: collections.flatMap((collection) => {
      const { slug, auth } = collection;
      const table = tableNameMap.get(toSnakeCase(slug));
      if (!table || auth || slug.startsWith('payload-')) return [];
      return [{ slug, table, fields: describeFields(collection, { root: table, table, prefix: '' }) }];
    }),
    blocks,
  };
  await payload.kv.set(DESCRIPTION_KEY, description);
}

/** Payload flattens rows, collapsibles and unnamed tabs itself, except in the blocks of a rich text editor. */
function namedFields({ flattenedFields, fields = [] }: Holder): PayloadField[] {
  return (
    flattenedFields ??
    fields.flatMap((field) => (field.name ? field : namedFields({ fields: field.tabs ?? field.fields })))
  );
}

/** Two different blocks with one slug get numbered tables, which Payload notes under a symbol that it does not export. */
function tableNumber(block: PayloadBlock): string {
  const key = Object.getOwnPropertySymbols(block).find(
    ({ description }) => description === 'InternalBlockTableNameIndex',
  );
  return key ? `_${Reflect.get(block, key)}` : '';
}
