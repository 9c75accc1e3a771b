import type { PresetConfig } from '@reembed/core';
import { snakeCase } from 'es-toolkit';

/** One spelling for a field and its column, whichever way the CMS splits words and digits. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const SECRET = /(^|_)(password|passwd|secret|token|hash|salt|api_key)$|^(private|internal)_/;
const SETTING = /(^|_)(id|uuid|slug|url|uri|href|link|email|icon|colou?r|variant|theme|anchor|target|class_name)$/;

/** False where a field's name marks a secret, an address or a setting. `source.text` can still choose such a field. */
export function looksLikeProse(name: string): boolean {
  return !SECRET.test(snakeCase(name)) && !SETTING.test(snakeCase(name));
}

export function isExcluded(preset: PresetConfig, table: string, field?: string): boolean {
  const spellings = (field ? [table, field, `${table}.${field}`] : [table]).map(nameKey);
  return preset.exclude?.some((entry) => spellings.includes(nameKey(entry))) ?? false;
}
