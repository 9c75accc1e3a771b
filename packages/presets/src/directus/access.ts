import { isRecord, UserError } from '@reembed/core';
import { sql } from '@reembed/db';
import { escapeLiteral } from 'pg';
import { columnOf, systemTable, type Table, type Tables } from '../catalog.ts';
import type { Site } from '../layout.ts';
import { ref } from '../parts.ts';

interface Permission {
  collection: string;
  fields: string[];
  /** The filter on rows. */
  rule: unknown;
}

/** What readers may see, by collection. */
export type Access = ReadonlyMap<string, Permission[]>;

const COMPARISONS: Record<string, string> = { _eq: '=', _neq: '<>', _lt: '<', _lte: '<=', _gt: '>', _gte: '>=' };

/** The read permissions of the named policy or, if the public may read this collection, of the public. */
export async function readAccess({ db, tables }: Site, main: string, policy?: string): Promise<Access | undefined> {
  const table = (name: string) => sql.raw(systemTable(tables, name, 'Directus').sql);
  const policies = policy
    ? sql`select id from ${table('directus_policies')} where name = ${policy}::text`
    : sql`select policy from ${table('directus_access')} where role is null and "user" is null`;
  const permissions = await db.query<Permission>(sql`
    select collection, string_to_array(coalesce(fields, ''), ',') as fields, permissions::jsonb as rule
    from ${table('directus_permissions')} where action = 'read' and policy in (${policies}) order by id`);
  const access = Map.groupBy(permissions, ({ collection }) => collection);
  if (access.has(main)) return access;
  if (policy) throw new UserError(`source.preset.policy: no policy named "${policy}" may read ${main}`);
  return undefined;
}

/** A field that only some rules give is public in only some rows, so it is left out. */
export function mayRead(access: Access | undefined, collection: string, field: string): boolean {
  if (!access) return true;
  return access.get(collection)?.every(({ fields }) => fields.includes('*') || fields.includes(field)) ?? false;
}

export function readableRows(tables: Tables, access: Access | undefined, table: Table, alias: string): string[] {
  const rules = access?.get(table.name)?.map(({ rule }) => condition(tables, table, alias, rule ?? {}));
  return rules ? [`(${rules.join(' or ')})`] : [];
}

function condition(tables: Tables, table: Table, alias: string, rule: unknown): string {
  const refuse = (part: string): never => {
    throw new UserError(
      `source.preset.policy: the read rule on ${table.name} uses ${part}, which the preset cannot follow. Set policy ` +
        'to false, and say what is public with source.where and source.preset.exclude',
    );
  };
  const all = (conditions: string[]) => `(${conditions.join(' and ') || 'true'})`;
  const literal = (value: unknown) => {
    if (value === '$NOW') return 'now()';
    return /^\$[A-Z]/.test(String(value)) || value === null ? refuse(String(value)) : escapeLiteral(String(value));
  };

  function onField(name: string, operator: string, value: unknown): string {
    const column = columnOf(table, name) ?? refuse(name);
    const field = ref(alias, name);
    if (COMPARISONS[operator]) return `${field} ${COMPARISONS[operator]} ${literal(value)}`;
    if (operator === '_null' || operator === '_nnull') {
      return `${field} is ${(operator === '_null') === (value !== false) ? '' : 'not '}null`;
    }
    if (operator === '_in' || operator === '_nin') {
      const values = Array.isArray(value) ? value : String(value).split(',');
      return `${operator === '_nin' ? 'not ' : ''}(${values.map((one) => `${field} = ${literal(one)}`).join(' or ') || 'false'})`;
    }
    const related = tables.get(column.references ?? '');
    if (operator.startsWith('_') || !related?.key) return refuse(operator);
    const inner = `${alias}r`;
    return `exists (select from ${related.sql} ${inner} where ${ref(inner, related.key)} = ${field}
      and ${condition(tables, related, inner, { [operator]: value })})`;
  }

  return all(
    Object.entries(isRecord(rule) ? rule : refuse('an unknown shape')).map(([key, value]) => {
      if ((key === '_and' || key === '_or') && Array.isArray(value)) {
        const members = value.map((member) => condition(tables, table, alias, member));
        return key === '_and' ? all(members) : `(${members.join(' or ') || 'true'})`;
      }
      return all(Object.entries(isRecord(value) ? value : refuse(key)).map((entry) => onField(key, ...entry)));
    }),
  );
}
