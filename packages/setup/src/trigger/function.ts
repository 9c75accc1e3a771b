import { LIMITS } from '@reembed/core';
import { escapeIdentifier, escapeLiteral } from 'pg';
import type { Target } from './target.ts';

/** Ids in one inbox row, so that a fold takes a huge statement in steps. */
const IDS_PER_ROW = 1000;
/** Only a schema change locks the inbox against inserts. */
const INBOX_WAIT = '1s';

export function functionName(collection: string): string {
  return `reembed.${escapeIdentifier(`trigger_${collection}`)}`;
}

function canonical({ key }: Target, text: string): string {
  const trimmed = key.type === 'char' ? `rtrim(${text})` : text;
  return `${key.type === 'citext' ? `lower(${trimmed})` : trimmed} collate "C"`;
}

/** Appends the ids that a query gives. One that no document can have is left out. */
function append({ collection }: Target, ids: string): string {
  return `insert into reembed.inbox (collection, document_ids)
      select ${escapeLiteral(collection)}, array_agg(id) from (
        select id, (row_number() over () - 1) / ${IDS_PER_ROW} as part from (${ids}) as touched(id)
        where octet_length(id) between 1 and ${LIMITS.idBytes} group by id
      ) as numbered group by part`;
}

const keyOf = (target: Target) => canonical(target, `written.${escapeIdentifier(target.key.name)}::text`);
const keysIn = (target: Target, rows: string) => `select ${keyOf(target)} from ${rows} as written`;

/** The table is named at run time, since it may be a partition or have been renamed. */
function onTruncate(target: Target): string {
  const [before = '', after = ''] = append(target, keysIn(target, '\0')).split('\0');
  return `execute ${escapeLiteral(before).trim()} || tg_relid::regclass::text || ${escapeLiteral(after).trim()};`;
}

function perStatement(target: Target): string {
  const state = `hashtextextended(row(${target.columns.map((name) => `written.${escapeIdentifier(name)}`).join(', ')})::text, 0)`;
  const side = (rows: string, sign: number) => `select ${keyOf(target)}, ${state}, ${sign} from ${rows} as written`;
  // Not a join: its plan is kept, and one made for a single row would be quadratic for a million.
  const changed = `
          select id from (
            ${side('old_rows', -1)}
            union all
            ${side('new_rows', 1)}
          ) as sides(id, state, sign) group by id, state having sum(sign) <> 0
        `;
  return `elsif tg_op = 'INSERT' then
    ${append(target, keysIn(target, 'new_rows'))};
  elsif tg_op = 'DELETE' then
    ${append(target, keysIn(target, 'old_rows'))};
  else begin
    ${append(target, changed)};
  exception when undefined_column then
    -- A watched column was dropped or renamed, so any update may matter.
    ${append(target, `${keysIn(target, 'old_rows')} union all ${keysIn(target, 'new_rows')}`)};
  end;`;
}

/** Reads the row as JSON: a session that has compiled `new.id` fails on it once the column's type changes. */
function perRow(target: Target): string {
  const names = target.columns.map((name) => escapeLiteral(name).trim());
  const key = escapeLiteral(target.key.name).trim();
  const watched = (row: string) => `array[${names.map((name) => `${row} -> ${name}`).join(', ')}]`;
  const id = (row: string) => canonical(target, `(${row} ->> ${key})`);
  return `else declare
    old_row jsonb := to_jsonb(old);
    new_row jsonb := to_jsonb(new);
  begin
    if not coalesce(new_row, old_row) ? ${key} then
      raise undefined_column using message = 'the key column is gone';
    -- Where a watched column was dropped or renamed, any update may matter.
    elsif tg_op <> 'UPDATE' or not new_row ?& array[${names.join(', ')}]
      or ${watched('old_row')} <> ${watched('new_row')}
    then
      insert into reembed.inbox (collection, document_ids)
      select ${escapeLiteral(target.collection)}, array_agg(distinct id)
      from (values (${id('old_row')}), (${id('new_row')})) as touched(id)
      where octet_length(id) between 1 and ${LIMITS.idBytes} having count(*) > 0;
    end if;
  end;`;
}

/** As `pg_proc.prosrc` holds it. */
export function functionBody(target: Target): string {
  const collection = escapeLiteral(target.collection);
  const thisStatement = `${collection} || statement_timestamp()`;
  return `
begin
  if current_setting('reembed.inbox_locked', true) = ${thisStatement} then
    return null;
  elsif tg_op = 'TRUNCATE' then
    ${onTruncate(target)}
  ${target.perRow ? perRow(target) : perStatement(target)}
  end if;
  return null;
exception when others then
  -- The write goes ahead whatever is wrong here, and its other rows do not wait for the same lock.
  if sqlstate = '55P03' then
    perform set_config('reembed.inbox_locked', ${thisStatement}, true);
  end if;
  raise warning 'reembed did not record a change to %: %', ${collection}, sqlerrm using hint = 'Run reembed doctor.';
  return null;
end
`;
}

/** It runs with its owner's rights, so that writers need none on our schema. */
export function defineFunction(target: Target): string {
  const body = functionBody(target);
  let quote = '$reembed$';
  while (body.includes(quote)) quote = quote.replace(/\$$/, '_$$');
  return `create or replace function ${functionName(target.collection)}() returns trigger
language plpgsql security definer
set search_path = pg_catalog, pg_temp set lock_timeout = '${INBOX_WAIT}' set jit = off
as ${quote}${body}${quote}`;
}
