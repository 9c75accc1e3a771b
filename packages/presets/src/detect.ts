import { type PresetConfig, presetSchema } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { readCatalog } from './catalog.ts';
import type { ContentType } from './layout.ts';
import { PRESETS } from './presets.ts';

export interface DetectedCms {
  cms: PresetConfig['cms'];
  contentTypes: ContentType[];
}

/** The CMS that keeps its content in this database, and its content types less accounts and its own tables. */
export async function detectCms(db: Queryable): Promise<DetectedCms | undefined> {
  for (const cms of presetSchema.shape.cms.options) {
    const [tables] = await readCatalog(db, [PRESETS[cms].marker]);
    if (tables) return { cms, contentTypes: await PRESETS[cms].contentTypes({ db, tables }) };
  }
  return undefined;
}
