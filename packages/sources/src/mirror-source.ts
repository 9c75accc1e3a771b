import type { MirrorChange, SourceConfig } from '@reembed/core';
import { array, type Queryable, sql } from '@reembed/db';
import { assemble } from './assemble.ts';
import { rowFromFields } from './fields.ts';
import { pageByKey } from './paging.ts';
import { LIST_PAGE, READ_BUDGET, type Source, type SourceDocument } from './source.ts';

interface MirrorRow {
  id: string;
  bytes: number;
  deferred: boolean;
  rows: Extract<MirrorChange, { action: 'put' }>['rows'] | null;
}

export function mirrorSource(db: Queryable, collection: string, config: SourceConfig): Source {
  return {
    keyType: async () => 'text',
    readLimit: 500,
    list: () =>
      pageByKey((after) =>
        db.query(
          sql`select document_id as id from reembed.mirror
              where collection = ${collection}::text and document_id > ${after ?? ''}::text and rows <> '[]'
              order by document_id limit ${LIST_PAGE}::int`,
        ),
      ),
    async read(ids, prefixColumns) {
      const found = await db.query<MirrorRow>(
        sql`select id, bytes, deferred, case when not deferred then rows end as rows
            from (
              select document_id as id, rows, bytes, sum(bytes) over (order by document_id) - bytes > ${READ_BUDGET}::int as deferred
              from reembed.mirror where collection = ${collection}::text and document_id = any(${array(ids, 'text')})
            ) as sized`,
      );
      const documents = new Map<string, SourceDocument>(ids.map((id) => [id, { rows: [] }]));
      for (const { id, bytes, deferred, rows } of found) {
        const raw = (rows ?? []).map(({ fields, variant }) => rowFromFields(config, fields, prefixColumns, variant));
        if (deferred) documents.delete(id);
        else documents.set(id, assemble(config, raw, bytes));
      }
      return documents;
    },
  };
}
