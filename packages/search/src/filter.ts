import { storableJson } from '@reembed/core';
import { type SQL, sql } from '@reembed/db';
import { type Index, namesOf } from '@reembed/vectors';
import type { SearchQuery } from './request.ts';

/** A whole JSON string that is a value, and holds only the digits of a long integer. */
const LONG_INTEGER = /(?<=[:,[])"(-?[1-9]\d{15,})"(?=[,\]}])/g;

/** A filter as jsonb. An integer that a double would round travels as its digits, but a bigint column stores a number. */
export function filterOf(index: Index, filter: SearchQuery['filter']): SQL {
  if (!filter || Object.keys(filter).length === 0) return sql`null::jsonb`;
  const given = storableJson(filter);
  const withNumbers = given.replace(LONG_INTEGER, '$1');
  if (withNumbers === given) return sql`${given}::text::jsonb`;
  return sql`case when exists (select from ${namesOf(index).documents} where metadata @> ${withNumbers}::text::jsonb)
    then ${withNumbers}::text::jsonb else ${given}::text::jsonb end`;
}
