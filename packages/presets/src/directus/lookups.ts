import type { ContentType } from '../layout.ts';
import { ref } from '../parts.ts';
import type { Model } from './model.ts';

/** Ids are text in a many-to-any link, whatever the type of the item's key. */
export function keyType({ table, key }: Model): string {
  return table.columns.find((column) => column.name === key)?.type ?? 'text';
}

/**
 * For each collection below a model, SQL that gives the documents that hold its row `$1`.
 * `documents` turns a query for this model's keys into one for the documents' keys.
 */
function lookups(model: Model, documents: (keys: string) => string): [collection: string, lookup: string][] {
  return model.members.flatMap((member) => {
    if (member.kind === 'value') return [];
    const child = member.model;
    const via = (column: string) => (keys: string) =>
      documents(
        `select ${ref('t', member.relation.many_field)} from ${child.table.sql} t where ${column} in (${keys})`,
      );
    const own = (row: Model, up: (keys: string) => string): [string, string][] => [
      [row.table.name, up(`select $1::text::${keyType(row)}`)],
      ...lookups(row, up),
    ];
    const items = member.kind === 'any' ? member.items : [];
    return [
      ...own(child, via(ref('t', child.key))),
      ...items.flatMap((item) =>
        own(item, (keys) =>
          member.kind === 'any'
            ? via(`(${ref('t', member.discriminator)}, ${ref('t', member.item)})`)(
                `select '${item.table.name}', key::text from (${keys}) keys (key)`,
              )
            : keys,
        ),
      ),
    ];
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
