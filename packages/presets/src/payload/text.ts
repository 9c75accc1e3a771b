import { isRecord } from '@reembed/core';
import { paragraphs, richText } from '../text.ts';
import type { Field } from './description.ts';
import { blocksOf, isGroup, type Model } from './model.ts';
import { textsTable } from './tables.ts';

type Row = Record<string, unknown>;

/** What the query gives for a field that is more than a string. */
export interface Stored {
  id: unknown;
  /** The locale to read, then its fallbacks. */
  locales: string[] | null;
  /** The field's own column, if it has one. */
  value: unknown;
  tables: Record<string, Row[] | null>;
}

/** The text of one of a collection's fields, put together from its rows as Payload does for one locale. */
export function storedText(model: Model, main: string, top: Model['fields'][number], stored: Stored): string {
  const indexes = new Map<string, Map<unknown, Row[]>>();
  function rowsWhere(table: string | undefined, column: string, value: unknown): Row[] {
    const index = indexes.getOrInsertComputed(`${table}.${column}`, () =>
      Map.groupBy(stored.tables[table ?? ''] ?? [], (row) => row[column]),
    );
    return index.get(value) ?? [];
  }

  function fieldText(field: Field, table: string, row: Row, path: string, locales: string[]): string {
    const rowText = (fields: Field[], owner: string, child: Row, childPath: string) => {
      const within = typeof child._locale === 'string' ? [child._locale] : locales;
      return paragraphs(fields.map((inner) => fieldText(inner, owner, child, `${childPath}.${inner.name}`, within)));
    };
    if (isGroup(field)) return rowText(field.fields, table, row, path);
    if (field.type === 'texts') {
      const texts = inLocale(rowsWhere(textsTable(main), 'path', path), locales, 'locale', 'order');
      return texts.map(({ text }) => text).join(', ');
    }

    const kinds = field.table ? [field] : blocksOf(model, field).filter((block) => block.table);
    if (kinds.length) {
      const children = kinds.flatMap((kind) =>
        (field.table ? rowsWhere(kind.table, '_parent_id', row.id) : rowsWhere(kind.table, '_path', path)).map(
          (child) => ({ ...child, kind }) as Row & { kind: typeof kind },
        ),
      );
      return paragraphs(
        inLocale(children, locales, '_locale', '_order').map(({ kind, ...child }) =>
          rowText(kind.fields ?? [], kind.table ?? '', child, `${path}.${Number(child._order) - 1}`),
        ),
      );
    }

    const translations = rowsWhere(`${table}${model.localesSuffix}`, '_parent_id', row.id);
    const translated = locales.map((code) => translations.find(({ _locale }) => _locale === code)?.[field.column]);
    return jsonText(model, field, row[field.column] ?? translated.find(isSet), locales, Boolean(field.localized));
  }

  return fieldText(top, main, { id: stored.id, [top.column]: stored.value }, top.path, stored.locales ?? []);
}

/** The rows of the first locale that has any, in order. */
function inLocale<T extends Row>(rows: T[], locales: string[], locale: string, order: string): T[] {
  const code = locales.find((candidate) => rows.some((row) => row[locale] === candidate));
  return rows.filter((row) => (row[locale] ?? code) === code).toSorted((a, b) => Number(a[order]) - Number(b[order]));
}

function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && value !== '';
}

/** The text of a value that is whole in one column. Within a translated value, no field is keyed by locale again. */
function jsonText(model: Model, field: Field, value: unknown, locales: string[], translated: boolean): string {
  const objectText = (fields: Field[] | undefined, data: unknown) =>
    paragraphs(
      (fields ?? []).map((inner) => {
        const held = isRecord(data) ? data[inner.name] : undefined;
        const keyed = inner.localized && !translated && isRecord(held) && !('root' in held);
        const own = keyed ? locales.map((code) => held[code]).find(isSet) : held;
        return jsonText(model, inner, own, locales, translated || Boolean(keyed));
      }),
    );
  const blockText = (data: unknown) =>
    objectText(blocksOf(model, field).find(({ slug }) => isRecord(data) && slug === data.blockType)?.fields, data);

  if (field.type === 'richText') return richText(withBlocksAsText(value, blockText));
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) return objectText(field.fields, value);
  if (field.type === 'texts') return value.join(', ');
  return paragraphs(value.map((item) => (field.type === 'blocks' ? blockText(item) : objectText(field.fields, item))));
}

/** Left to itself, the Lexical reader would take every string in a block, the private ones too. */
function withBlocksAsText(node: unknown, blockText: (fields: unknown) => string): unknown {
  if (!isRecord(node)) return node;
  if (node.type === 'inlineBlock') return { type: 'text', text: blockText(node.fields).replaceAll('\n\n', ' ') };
  if (node.type === 'block') return { type: 'block', fields: blockText(node.fields).split('\n\n') };
  if (node.root) return { root: withBlocksAsText(node.root, blockText) };
  if (!Array.isArray(node.children)) return node;
  return { ...node, children: node.children.map((child) => withBlocksAsText(child, blockText)) };
}
