import { type DocumentEvent, type MirrorChange, toVersion, valueAt } from '@reembed/core';
import { asObject, type Json, optionalString } from '../request.ts';

export function entryEvent(entry: Json, removed: boolean): DocumentEvent {
  const sys = asObject(entry.sys, 'sys');
  return {
    id: sys.id,
    contentType: optionalString(valueAt(sys, 'contentType.sys.id'), 'sys.contentType.sys.id'),
    version: toVersion(sys.deletedAt ?? sys.updatedAt),
    removed,
    payload: entry,
    mirror: () => (removed ? { action: 'delete' } : rowsByLocale(entry)),
  };
}

function rowsByLocale({ sys, metadata, fields }: Json): MirrorChange {
  const translated = Object.entries(asObject(fields ?? {}, 'fields')).map(
    ([name, values]) => [name, asObject(values, 'each field, with a value for each locale,')] as const,
  );
  // Entries do not name the default locale, but fields that are not localized exist only in it.
  const locales = Map.groupBy(
    translated.flatMap(([, values]) => Object.keys(values)),
    (locale) => locale,
  );
  const [[fallback = ''] = []] = [...locales].sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1));
  const rows = [...locales.keys()].sort().map((variant) => {
    const local = Object.fromEntries(translated.map(([name, values]) => [name, values[variant] ?? values[fallback]]));
    // A config may name a field as `title` or by its place in the entry, `fields.title`.
    return { variant, fields: { metadata, ...local, fields: local, sys } };
  });
  return { action: 'put', rows };
}

/** An entry of an export. One from the Management API has a `version`, and holds its latest draft. */
export function exportedEntry(entry: Json): DocumentEvent | undefined {
  const { type, version, publishedVersion, archivedVersion } = asObject(entry.sys, 'sys');
  if (type !== 'Entry' && type !== 'DeletedEntry') return undefined;
  if (typeof version !== 'number') return entryEvent(entry, type === 'DeletedEntry');
  if (typeof publishedVersion !== 'number' || archivedVersion) return entryEvent(entry, true);
  const event = entryEvent(entry, false);
  // Publishing itself adds one to the version. With more, the published text is not in the file.
  return version > publishedVersion + 1 ? { ...event, mirror: () => undefined } : event;
}
