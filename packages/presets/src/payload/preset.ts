import { escapeLiteral } from 'pg';
import { type Column, columnOf, configName, type Table, type Tables } from '../catalog.ts';
import { ENTRY, type Preset } from '../layout.ts';
import { type Part, ref } from '../parts.ts';
import { type Model, readDescription, readModel } from './model.ts';
import { type ChildTable, childTables } from './tables.ts';
import { storedText } from './text.ts';

/** The locale being read, then its fallbacks. */
const CODES = 'locale.codes';
const PUBLISHED = "_status = 'published'";

export const payload: Preset = {
  marker: 'payload_migrations',

  async layout(site, main, config) {
    const model = await readModel(site, main.name, config);
    const translations = site.tables.get(`${main.name}${model.localesSuffix}`);
    const translated = new Map(
      translations?.columns
        .filter(({ name }) => !['id', '_parent_id', '_locale'].includes(name))
        .map((column) => [column.name, translatedValue(translations, column)]),
    );
    const fields = model.fields.map((field) => ({
      field,
      value: translated.get(field.column) ?? (columnOf(main, field.column) && ref(ENTRY, field.column)),
      children: childTables(site.tables, model, main, field),
    }));
    const join = localeJoin(
      model,
      translations,
      fields.flatMap(({ children }) => children),
    );
    const codes = join ? CODES : 'null::text[]';

    return {
      joins: join ? [join] : [],
      where: [
        ...(columnOf(main, '_status') ? [`${ENTRY}.${PUBLISHED}`] : []),
        ...(columnOf(main, 'deleted_at') ? [`${ENTRY}.deleted_at is null`] : []),
      ],
      id: 'id',
      variant: join && `${CODES}[1]`,
      version: columnOf(main, 'updated_at') && `${ENTRY}.updated_at`,
      columns: [...translated],
      privateFields: model.privateFields,
      parts: fields.flatMap(({ field, value, children }): Part[] => {
        if (value && !field.blocks) return [{ name: field.column, sql: value, format: 'plain' }];
        if (!value && children.length === 0) return [];
        const sql = `jsonb_build_object('id', ${ENTRY}.id, 'locales', ${codes}, 'value', ${value ?? 'null'},
          'tables', ${rowsByTable(children, codes)})`;
        return [{ name: field.column, sql, read: (json) => storedText(model, main.name, field, JSON.parse(json)) }];
      }),
    };
  },

  async contentTypes(site) {
    const collections = (await readDescription(site))?.collections ?? guessCollections(site.tables);
    return collections.flatMap(({ slug, table: name }) => {
      const table = site.tables.get(name);
      return table ? [{ table: configName(table), contentType: slug, related: [] }] : [];
    });
  },
};

/** For `init`, which may run before the plugin has. Accounts have a `hash`. */
function guessCollections(tables: Tables) {
  return [...tables.values()]
    .filter((table) => columnOf(table, 'updated_at') && !/^(_|payload_)/.test(table.name) && !columnOf(table, 'hash'))
    .map(({ name }) => ({ table: name, slug: name.replaceAll('_', '-') }));
}

function translatedValue(translations: Table, { name, type }: Column): string {
  const value = ref('translation', name);
  return `(select ${value} from ${translations.sql} translation
    where _parent_id = ${ENTRY}.id and _locale::text = any(${CODES}) and ${value} ${type === 'varchar' ? "<> ''" : 'is not null'}
    order by array_position(${CODES}, _locale::text) limit 1)`;
}

/** A row for each locale that the document has content in; with none, one row with no locale. */
function localeJoin(model: Model, translations: Table | undefined, children: ChildTable[]): string | undefined {
  const own = translations ? [{ table: translations, where: `_parent_id = ${ENTRY}.id`, locale: '_locale' }] : [];
  const localized = [...own, ...children].filter(({ locale }) => locale);
  if (model.locales.length === 0 || localized.length === 0) return undefined;
  const chains = `(values ${model.locales.map((codes) => `(array[${codes.map(escapeLiteral).join(', ')}])`).join(', ')})`;

  // With localizeStatus the rows of an unpublished locale hold drafts, so it is neither read nor fallen back to.
  if (translations && columnOf(translations, '_status')) {
    const published = `select _locale::text from ${translations.sql} where _parent_id = ${ENTRY}.id and ${PUBLISHED}`;
    return `join lateral (
      select array(select code from unnest(chain) with ordinality c (code, n) where code = any(published) order by n)
      from ${chains} chains (chain), (select array(${published})) p (published) where chain[1] = any(published)
    ) locale (codes) on true`;
  }
  const written = localized.map(
    ({ table, where, locale }) => `select ${locale}::text from ${table.sql} where ${where}`,
  );
  return `left join lateral (
    select chain from ${chains} chains (chain) where chain[1] = any(array(${written.join(' union all ')}))
  ) locale (codes) on true`;
}

function rowsByTable(children: ChildTable[], codes: string): string {
  const objects = children.map(({ table, where, locale }) => {
    const inLocale = locale ? ` and (${locale} is null or ${locale}::text = any(${codes}))` : '';
    return `jsonb_build_object(${escapeLiteral(table.name)},
      (select jsonb_agg(to_jsonb(child.*) order by id) from ${table.sql} child where ${where}${inLocale}))`;
  });
  return ["'{}'::jsonb", ...objects].join(' || ');
}
