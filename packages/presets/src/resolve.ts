import { type SourceConfig, UserError } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { escapeIdentifier } from 'pg';
import { findTable } from './catalog.ts';
import { ENTRY, type Layout } from './layout.ts';
import { nameKey } from './names.ts';
import { type Part, ref } from './parts.ts';
import { PRESETS } from './presets.ts';
import { assemble, valueText } from './text.ts';

const VARIANT = '_variant';
const VERSION = '_version';
const USUAL_METADATA = ['title', 'slug'];

type TextEntry = SourceConfig['text'][number];

/**
 * The query source that a preset stands for, given the CMS's tables as they are now. The query has the main table's
 * columns under their own names, so `where`, `tenant` and `metadata` work as they do on a table.
 */
export async function resolvePreset(db: Queryable, source: SourceConfig): Promise<SourceConfig> {
  const { preset, ...rest } = source;
  if (!preset) return source;
  const { main, tables } = await findTable(db, preset.table);
  const layout = await PRESETS[preset.cms].layout({ db, tables }, main, preset);

  const columns = new Map([
    ...main.columns.map(({ name }) => [name, ref(ENTRY, name)] as const),
    ...(layout.columns ?? []),
    ...layout.parts.map(({ name, sql }) => [name, sql] as const),
  ]);
  const text = source.text.length
    ? source.text.map((entry) => choose(entry, layout, [...columns.keys()]))
    : layout.parts.map(textEntry);
  if (text.length === 0) throw new UserError(`source.preset.table: "${preset.table}" has no text field to index`);

  if (layout.variant) columns.set(VARIANT, layout.variant);
  if (layout.version) columns.set(VERSION, layout.version);
  const usualMetadata = USUAL_METADATA.filter((name) => columns.has(name) && !isPrivate(name, layout));
  return {
    ...rest,
    query: [
      `select ${[...columns].map(([name, sql]) => `${sql} as ${escapeIdentifier(name)}`).join(',\n  ')}`,
      `from ${main.sql} ${ENTRY}`,
      ...layout.joins,
      `where ${layout.where.join(' and ') || 'true'}`,
    ].join('\n'),
    id: layout.id,
    variant: layout.variant ? VARIANT : source.variant,
    version: source.version ?? (layout.version && VERSION),
    text,
    metadata: source.metadata.length ? source.metadata : usualMetadata,
  };
}

function textEntry({ name, format, read = assemble, refusal }: Part): TextEntry {
  if (refusal) throw new UserError(refusal);
  return { column: name, format: (value) => (format ? valueText(value, format) : read(String(value))) };
}

function isPrivate(name: string, layout: Layout): boolean {
  return layout.privateFields.some((field) => nameKey(field) === nameKey(name));
}

function choose(entry: TextEntry, layout: Layout, columns: string[]): TextEntry {
  const isChosen = (name: string) => nameKey(name) === nameKey(entry.column);
  if (isPrivate(entry.column, layout)) {
    throw new UserError(
      `source.text: "${entry.column}" is private, hidden or excluded, so the preset will not index it`,
    );
  }
  const part = layout.parts.find(({ name }) => isChosen(name));
  if (part && !entry.format) return textEntry(part);
  if (part && !part.format)
    throw new UserError(`source.text: "${entry.column}" is put together by the preset, so give it no format`);
  const column = part?.name ?? columns.find(isChosen);
  if (column) return { ...entry, column };
  const fields = layout.parts.map(({ name }) => name).join(', ');
  throw new UserError(`source.text: there is no field "${entry.column}". The text fields are ${fields}`);
}
