import { type SourceConfig, storableJson, storableText, valueAt } from '@reembed/core';
import type { RawRow } from './assemble.ts';

/** Reads a row that is an object, as mirrors and `load` functions give, by the config's dotted paths. */
export function rowFromFields(
  config: SourceConfig,
  fields: unknown,
  prefixColumns: string[],
  variant?: string,
): RawRow {
  const label = (path: string | undefined) => {
    const value = path === undefined ? undefined : valueAt(fields, path);
    return value === undefined || value === null ? null : storableText(String(value));
  };
  return {
    variant: label(config.variant) ?? variant ?? null,
    tenant: label(config.tenant),
    version: config.version && valueAt(fields, config.version),
    metadata: storableJson(Object.fromEntries(config.metadata.map((path) => [path, valueAt(fields, path) ?? null]))),
    prefixes: Object.fromEntries(prefixColumns.map((path) => [path, label(path) ?? ''])),
    texts: config.text.map(({ column }) => valueAt(fields, column)),
  };
}
