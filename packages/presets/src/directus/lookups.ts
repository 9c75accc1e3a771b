import { escapeLiteral } from 'pg';
import { columnOf, type Tables } from '../catalog.ts';
import type { ContentType } from '../layout.ts';
import { ref } from '../parts.ts';
import type { Model } from './model.ts';

type Lookup = [collection: string, sql: string];
/** Turns a query for a model's keys into one for the keys of the documents that hold those rows. */
type Climb = (keys: string) => string;

/** Ids are text in a many-to-any link, whatever the type of the item's key. */
export function keyType({ table, key }: Model): string {
  return columnOf(table, key)?.type ?? 'text';
}

/** For each collection below a model, SQL that gives the documents that hold its row `$1`. */
function lookups(tables: Tables, model: Model, documents: Climb): Lookup[] {
  const changed = (row: Model) => `select $1::text::${keyType(row)}`;
  const within = (row: Model, climb: Climb): Lookup[] => [
    [row.table.name, climb(changed(row))],
    ...lookups(tables, row, climb),
  ];

  return model.members.flatMap((member) => {
    if (member.kind === 'value') return [];
    const { model: child, relation } = member;
    const where = (columns: string, keys: string) => `from ${child.table.sql} t where ${columns} in (${keys})`;
    const parents = (columns: string, keys: string) =>
      documents(`select ${ref('t', relation.many_field)} ${where(columns, keys)}`);
    const found = within(child, (keys) => parents(ref('t', child.key), keys));

    // The event for a deleted row does not name its parent, but the row's history does.
    const revisions = tables.get('directus_revisions');
    if (revisions?.readable) {
      const former = `select (data ->> ${escapeLiteral(relation.many_field)})::${keyType(model)} from ${revisions.sql}
        where not exists (select ${where(ref('t', child.key), changed(child))})
        and collection = ${escapeLiteral(child.table.name)} and item = $1::text
        and json_typeof(data -> ${escapeLiteral(relation.many_field)}) in ('string', 'number')`;
      found.push([child.table.name, documents(former.replaceAll(/\n +/g, ' '))]);
    }
    if (member.kind !== 'any') return found;
    const link = `(${ref('t', member.discriminator)}, ${ref('t', member.item)})`;
    return found.concat(
      member.items.flatMap((item) =>
        within(item, (keys) =>
          parents(link, `select ${escapeLiteral(item.table.name)}, key::text from (${keys}) keys (key)`),
        ),
      ),
    );
  });
}

export function relatedRoutes(tables: Tables, model: Model): ContentType['related'] {
  const byCollection = Map.groupBy(
    lookups(tables, model, (keys) => keys),
    ([collection]) => collection,
  );
  return [...byCollection].map(([contentType, found]) => ({
    contentType,
    lookup: found.map(([, lookup]) => lookup).join(' union '),
  }));
}
