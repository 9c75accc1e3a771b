import { directus } from './directus.ts';
import { payload, payloadBlocksAsJson } from './payload.ts';
import { strapi } from './strapi.ts';

export const STORIES = [payload, payloadBlocksAsJson, strapi, directus];
