import { UserError } from '@reembed/core';
import { columnOf, configName } from '../catalog.ts';
import { ENTRY, type Layout, type Preset } from '../layout.ts';
import { oneOf, type Part, ref, rows, tree } from '../parts.ts';
import { readAccess } from './access.ts';
import { keyType, relatedRoutes } from './lookups.ts';
import { type Member, type Model, type Reader, readModel } from './model.ts';
import { published } from './published.ts';
import { FIELDS, readSchema } from './schema.ts';

const LOCALE = 'locale.code';
type Translations = Extract<Member, { kind: 'translations' }>;

export const directus: Preset = {
  marker: FIELDS,

  async layout(site, main, config) {
    const access = config.policy === false ? undefined : await readAccess(site, main.name, config.policy);
    const reader = { tables: site.tables, schema: await readSchema(site), config, access };
    const model = readModel(reader, main.name);
    if (!model) {
      throw new UserError(
        `source.preset.table: "${main.name}" is a system table, is excluded, or has no primary key of one column`,
      );
    }
    const stamps = ['date-updated', 'date-created'].flatMap((special) =>
      reader.schema.fields.filter((field) => field.collection === main.name && field.special.includes(special)),
    );
    return {
      where: published(reader, main, ENTRY),
      id: model.key,
      version: stamps.length ? `coalesce(${stamps.map(({ field }) => ref(ENTRY, field)).join(', ')})` : undefined,
      privateFields: [
        model,
        ...model.members.flatMap((member) => (member.kind === 'translations' ? member.model : [])),
      ].flatMap(({ privateFields }) => privateFields),
      ...localize(reader, model),
    };
  },

  async contentTypes(site) {
    const schema = await readSchema(site);
    const reader: Reader = { tables: site.tables, schema, config: { cms: 'directus', table: FIELDS } };
    const types = schema.collections
      .flatMap(({ collection }) => readModel(reader, collection) ?? [])
      .filter((model) => model.members.length)
      .map((model) => ({
        table: configName(model.table),
        contentType: model.table.name,
        related: relatedRoutes(model),
      }));
    const owned = new Set(types.flatMap(({ related }) => related.map(({ contentType }) => contentType)));
    return types.filter(({ contentType }) => !owned.has(contentType));
  },
};

/** A row for each language. The fields of the item's own translation stand as if they were the item's. */
function localize(reader: Reader, model: Model): Pick<Layout, 'joins' | 'variant' | 'parts' | 'columns'> {
  const own = model.members.find((member) => member.kind === 'translations');
  const languages = languageQueries(reader, model, ENTRY, own);
  if (languages.length === 0) return { joins: [], parts: parts(reader, model.members, model, ENTRY) };

  const translated = own ? parts(reader, own.model.members, own.model, 'translation') : [];
  const shared = parts(
    reader,
    model.members.filter((member) => member !== own),
    model,
    ENTRY,
  );
  const original = (part: Part) => shared.find(({ name, format }) => name === part.name && format && part.format);
  // Where the item holds the first language and its translations the others, the item is a variant too.
  if (translated.some(original)) languages.push('select null');

  const joins = [`left join lateral (${languages.join(' union ')}) locale (code) on true`];
  if (own) {
    const { from, where } = childRows(reader, own, model, ENTRY, 'translation');
    joins.push(`left join lateral (select * from ${from} where ${where.join(' and ')}
      order by ${ref('translation', own.model.key)} desc limit 1) translation on true`);
  }
  const merged = model.members.flatMap((member) => {
    if (member === own) return translated.filter((part) => !shared.some(({ name }) => name === part.name));
    return shared
      .filter(({ name }) => name === member.name)
      .map((part) => {
        const translation = translated.find(({ name }) => name === part.name);
        return translation ? { ...part, sql: `coalesce(${translation.sql}, ${part.sql})` } : part;
      });
  });
  const columns = own?.model.table.columns
    .filter(({ name }) => !columnOf(model.table, name))
    .map(({ name }): [string, string] => [name, ref('translation', name)]);
  return { joins, variant: LOCALE, parts: merged, columns };
}

/** Queries for the languages of an item: those of its own translation or, with none, those of its blocks. */
function languageQueries(reader: Reader, model: Model, alias: string, only?: Translations): string[] {
  return (only ? [only] : model.members).flatMap((member) => {
    if (member.kind === 'value') return [];
    const child = `${alias}_`;
    const { from, where } = childRows(reader, member, model, alias, child, false);
    const within = (query: string) =>
      `select code from ${from}, lateral (${query}) l (code) where ${where.join(' and ')}`;
    if (member.kind === 'translations') {
      return [within(`select ${ref(child, member.language)}::text where ${ref(child, member.language)} is not null`)];
    }
    if (member.kind === 'children') return languageQueries(reader, member.model, child).map(within);
    return member.items.flatMap((item) => {
      const row = itemRow(reader, member, item, child);
      return languageQueries(reader, item, row.alias).map((query) =>
        within(`select code from ${row.from}, lateral (${query}) l (code) where ${row.where}`),
      );
    });
  });
}

function parts(reader: Reader, members: Member[], model: Model, alias: string): Part[] {
  return members.flatMap((member): Part[] => {
    const { name } = member;
    if (member.kind === 'value') return [{ name, sql: ref(alias, name), format: member.format }];
    const child = `${alias}_`;
    const own = parts(reader, member.model.members, member.model, child);
    if (member.kind === 'any' && member.items.length) {
      const branches = member.items.map((item): [string, string] => {
        const row = itemRow(reader, member, item, child);
        return [
          item.table.name,
          `(select ${tree(parts(reader, item.members, item, row.alias))} from ${row.from} where ${row.where})`,
        ];
      });
      own.push({ name, sql: oneOf(ref(child, member.discriminator), branches) });
    }
    return own.length ? [{ name, sql: rows(tree(own), childRows(reader, member, model, alias, child)) }] : [];
  });
}

function childRows(
  reader: Reader,
  member: Exclude<Member, { kind: 'value' }>,
  parent: Model,
  alias: string,
  child: string,
  inLocale = true,
) {
  const { relation, model } = member;
  const sort =
    relation.sort_field ?? reader.schema.collections.find((c) => c.collection === model.table.name)?.sort_field;
  return {
    from: `${model.table.sql} ${child}`,
    where: [
      `${ref(child, relation.many_field)} = ${ref(alias, parent.key)}`,
      ...(member.kind === 'translations' && inLocale ? [`${ref(child, member.language)}::text = ${LOCALE}`] : []),
      ...published(reader, model.table, child),
    ],
    order: [...(sort ? [sort] : []), model.key].map((column) => ref(child, column)),
  };
}

function itemRow(reader: Reader, member: Extract<Member, { kind: 'any' }>, item: Model, link: string) {
  const alias = `${link}_`;
  // The case keeps another collection's key from being cast to this one's type.
  const key = oneOf(ref(link, member.discriminator), [
    [item.table.name, `${ref(link, member.item)}::${keyType(item)}`],
  ]);
  const where = [`${ref(alias, item.key)} = ${key}`, ...published(reader, item.table, alias)].join(' and ');
  return { alias, from: `${item.table.sql} ${alias}`, where };
}
