import { sql } from '@reembed/db';
import { systemTable } from '../catalog.ts';
import type { Site } from '../layout.ts';

export const STORE = 'strapi_core_store_settings';
const CONTENT_TYPES = 'strapi_content_types_schema';
/** Written by `RECORD_COMPONENTS`, in Strapi's bootstrap. */
const COMPONENTS = 'plugin_reembed_components';
export const RECORD_COMPONENTS =
  "await strapi.store({ type: 'plugin', name: 'reembed' }).set({ key: 'components', value: strapi.components });";

export interface Attribute {
  type: string;
  private?: boolean;
  visible?: boolean;
  customField?: string;
  columnName?: string;
  component?: string;
  components?: string[];
}

export interface Model {
  collectionName: string;
  options?: { privateAttributes?: string[] };
  attributes: Record<string, Attribute>;
}

export interface StrapiSchema {
  contentTypes: Record<string, Model>;
  /** Strapi itself stores no component's schema, so this may be empty. */
  components: Record<string, Model>;
}

export async function readSchema({ db, tables }: Site): Promise<StrapiSchema> {
  const settings = await db.query<{ key: string; value: string }>(sql`
    select key, value from ${sql.raw(systemTable(tables, STORE, 'Strapi').sql)}
    where key in (${CONTENT_TYPES}::text, ${COMPONENTS}::text)`);
  const models = (name: string) => JSON.parse(settings.find(({ key }) => key === name)?.value ?? '{}');
  return { contentTypes: models(CONTENT_TYPES), components: models(COMPONENTS) };
}
