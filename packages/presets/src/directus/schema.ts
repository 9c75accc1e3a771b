import { sql } from '@reembed/db';
import { systemTable } from '../catalog.ts';
import type { Site } from '../layout.ts';

export const FIELDS = 'directus_fields';

export interface Collection {
  collection: string;
  archive_field: string | null;
  archive_value: string | null;
  sort_field: string | null;
}

export interface Field {
  collection: string;
  field: string;
  special: string[];
  interface: string | null;
  hidden: boolean;
  group: string | null;
  options: { masked?: boolean; slug?: boolean; choices?: { value: unknown }[] } | null;
}

export interface Relation {
  many_collection: string;
  many_field: string;
  one_collection: string | null;
  one_field: string | null;
  one_collection_field: string | null;
  allowed: string[];
  junction_field: string | null;
  sort_field: string | null;
}

export interface DirectusSchema {
  collections: Collection[];
  /** In the order of the edit form, within each group. */
  fields: Field[];
  relations: Relation[];
}

export async function readSchema({ db, tables }: Site): Promise<DirectusSchema> {
  const table = (name: string) => sql.raw(systemTable(tables, name, 'Directus').sql);
  return {
    collections: await db.query<Collection>(sql`
      select collection, archive_field, archive_value, sort_field from ${table('directus_collections')} order by 1`),
    fields: await db.query<Field>(sql`
      select collection, field, string_to_array(coalesce(special, ''), ',') as special, interface, hidden, "group",
        options::jsonb
      from ${table(FIELDS)} order by sort, id`),
    relations: await db.query<Relation>(sql`
      select many_collection, many_field, one_collection, one_field, one_collection_field, junction_field, sort_field,
        string_to_array(coalesce(one_allowed_collections, ''), ',') as allowed
      from ${table('directus_relations')} order by id`),
  };
}
