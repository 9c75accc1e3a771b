import type { PresetConfig } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import type { Table, Tables } from './catalog.ts';
import type { Part } from './parts.ts';

/** The alias of the main table. */
export const ENTRY = 'entry';

/** How to read one content type: a row for each published locale. */
export interface Layout {
  /** What follows `from TABLE entry`. */
  joins: string[];
  where: string[];
  /** A column of the main table. */
  id: string;
  variant?: string;
  version?: string;
  /** The fields that are indexed unless the config chooses, in reading order. */
  parts: Part[];
  /** Columns that the main table lacks or that replace its own, for `where`, `metadata` and `tenant`. */
  columns?: [name: string, sql: string][];
  /** Fields that may not be chosen. */
  privateFields: string[];
}

export interface Site {
  db: Queryable;
  tables: Tables;
}

export interface ContentType {
  table: string;
  /** What a hook's `routes` call it. */
  contentType: string;
  /** Content types whose rows are part of this one, each with the `lookup` of its route. */
  related: { contentType: string; lookup: string }[];
}

export interface Preset {
  /** A table that only this CMS makes. */
  marker: string;
  layout(site: Site, main: Table, config: PresetConfig): Promise<Layout>;
  contentTypes(site: Site): Promise<ContentType[]>;
}
