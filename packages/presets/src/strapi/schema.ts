import { sql } from '@reembed/db';
import { systemTable } from '../catalog.ts';
import type { Site } from '../layout.ts';

export const STORE = 'strapi_core_store_settings';
const CONTENT_TYPES = 'strapi_content_types_schema';
/** Written by the line that the recipe adds to Strapi's bootstrap. */
const COMPONENTS = 'plugin_reembed_components';
const EDIT_VIEW = 'plugin_content_manager_configuration_components::';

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
  /** The names of each component's fields, in order, from the admin panel's edit view. */
  componentFields: Map<string, string[]>;
}

export async function readSchema({ db, tables }: Site): Promise<StrapiSchema> {
  const settings = await db.query<{ key: string; value: string }>(sql`
    select key, value from ${sql.raw(systemTable(tables, STORE, 'Strapi').sql)}
    where key in (${CONTENT_TYPES}::text, ${COMPONENTS}::text) or starts_with(key, ${EDIT_VIEW}::text) order by key`);
  const models = (name: string) => JSON.parse(settings.find(({ key }) => key === name)?.value ?? '{}');
  const views = settings.filter(({ key }) => key.startsWith(EDIT_VIEW));
  return {
    contentTypes: models(CONTENT_TYPES),
    components: models(COMPONENTS),
    componentFields: new Map(
      views.map(({ key, value }) => [key.slice(EDIT_VIEW.length), Object.keys(JSON.parse(value).metadatas ?? {})]),
    ),
  };
}
