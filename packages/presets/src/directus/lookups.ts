import { escapeLiteral } from 'pg';
import { columnOf } from '../catalog.ts';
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

/** For each collection below a model, SQL that gives the documents that hold its row `$1`, while that exists. */
function lookups(model: Model, documents: Climb): Lookup[] {
  const changed = (row: Model) => `select $1::text::${keyType(row)}`;
  const within = (row: Model, climb: Climb): Lookup[] => [
    [row.table.name, climb(changed(row))],
    ...lookups(row, climb),
  ];

  return model.members.flatMap((member) => {
    if (member.kind === 'value') return [];
    const { model: child, relation } = member;
    const parents = (columns: string, keys: string) =>
      documents(`select ${ref('t', relation.many_field)} from ${child.table.sql} t where ${columns} in (${keys})`);
    const found = within(child, (keys) => parents(ref('t', child.key), keys));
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

export function relatedRoutes(model: Model): ContentType['related'] {
  const byCollection = Map.groupBy(
    lookups(model, (keys) => keys),
    ([collection]) => collection,
  );
  return [...byCollection].map(([contentType, found]) => ({
    contentType,
    lookup: found.map(([, lookup]) => lookup).join(' union '),
  }));
}
