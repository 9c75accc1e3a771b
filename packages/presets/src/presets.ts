import type { PresetConfig } from '@reembed/core';
import { directus } from './directus/preset.ts';
import type { Preset } from './layout.ts';
import { payload } from './payload/preset.ts';
import { strapi } from './strapi/preset.ts';

export const PRESETS: Record<PresetConfig['cms'], Preset> = { strapi, payload, directus };
