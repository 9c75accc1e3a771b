import { type Queryable, queryOne, sql } from '@reembed/db';
import { escapeLiteral } from 'pg';
import { holdsAccounts } from './names.ts';
import { type Column, readTables, type Table } from './tables.ts';
import { SAMPLED_ROWS } from './text.ts';

/** How a table marks the rows that are not for readers. */
export interface Filter {
  conditions: string[];
  /** Columns that seem to say what is published, in values that we cannot read. */
  unclear: Unclear[];
  /** Things that change what is public with no write to this table. */
  notes: string[];
}

export interface Unclear {
  name: string;
  values: string[];
  /** The condition, given the values that are public. */
  condition(chosen: string[]): string;
}

const SHOWN = 'published|publish|public|visible';
const HIDDEN = 'draft|unpublished|deleted|archived|trashed|removed|discarded|private|hidden|confidential|members_only';
const flag = (words: string) => new RegExp(`^(is_?|was_|soft_)?(not_)?(${words})(_flag)?$`);
const SHOWN_FLAG = flag(`${SHOWN}|live|active|enabled|approved`);
const HIDDEN_FLAG = flag(`${HIDDEN}|disabled|inactive|internal|restricted|unlisted|spam`);
const moment = (words: string) =>
  new RegExp(`^(date_(${words})|(${words})(_?(at|on|date|time|ts|timestamp))(_utc|_gmt)?)$`);
const PUBLISHED_AT = moment('published|publish|publication|pub|first_published');
const HIDDEN_AT = moment(`${HIDDEN.replace('draft|', '')}|delete|deletion|disabled`);
const EXPIRES_AT = moment('expires|expire|expiry|unpublish');

const STATUS =
  /^((post|page|article|entry|doc|document|content|publish|publishing|publication|published|workflow|moderation)_)?(status|state)(_id|_code)?$/;
const AUDIENCE = /^(visibility|privacy)$/;
const MAYBE_STATUS = /(^|_)(status|state|stage|visibility|access|access_level|audience)$/;
/** The first that a column has is taken. */
const PUBLIC_VALUES = [/^publish(ed)?$/i, /^public$/i, /^(live|online|visible)$/i, /^active$/i];
const DRAFT_VALUE = /draft|review|pending|schedul|archiv|delet|trash|private|internal|hidden|unpublish|members/i;

function oneOf(column: Column, values: string[]): string {
  const list = values.map((value) => escapeLiteral(value).trim());
  return list.length === 1 ? `${column.sql} = ${list[0]}` : `${column.sql} in (${list.join(', ')})`;
}

function byFlag({ sql: name, kind, words }: Column): string | undefined {
  const holds = (list: string) => kind === 'boolean' && new RegExp(`(^|_)(${list})(_|$)`).test(words);
  const hides = HIDDEN_FLAG.test(words) || holds(HIDDEN);
  if (!hides && !SHOWN_FLAG.test(words) && !holds(SHOWN)) return undefined;
  const mustBeSet = hides === /(^|_)not_/.test(words);
  if (kind === 'boolean') return mustBeSet ? name : `${name} is not true`;
  if (kind === 'number') return mustBeSet ? `${name} = 1` : `coalesce(${name}, 0) = 0`;
  if (kind === 'time') return mustBeSet ? `${name} <= now()` : `${name} is null`;
  // A JSON column named `draft` holds the next version of a row that may well be public.
  if (kind === 'json') return undefined;
  return mustBeSet
    ? `lower(${name}::text) in ('1', 'y', 'yes', 't', 'true')`
    : `coalesce(lower(${name}::text), '') in ('', '0', 'n', 'no', 'f', 'false')`;
}

function byMoment({ sql: name, kind, words }: Column, saysPublished: boolean): string | undefined {
  if (HIDDEN_AT.test(words)) return kind === 'number' ? `coalesce(${name}, 0) = 0` : `${name} is null`;
  if (EXPIRES_AT.test(words) && kind === 'time') return `(${name} is null or ${name} > now())`;
  if (!PUBLISHED_AT.test(words)) return undefined;
  if (kind !== 'time') return kind === 'number' ? `${name} > 0` : `${name}::text <> ''`;
  // Beside a status the time only holds back what is scheduled.
  return saysPublished ? `(${name} is null or ${name} <= now())` : `${name} <= now()`;
}

async function byStatus(db: Queryable, table: Table, column: Column): Promise<string | Unclear | undefined> {
  const isSure = STATUS.test(column.words) || AUDIENCE.test(column.words);
  if (!isSure && !MAYBE_STATUS.test(column.words)) return undefined;
  const seen = await db.query<{ value: string }>(
    sql`select distinct value from (
          select left(${sql.raw(column.sql)}::text, 100) as value from ${sql.raw(table.sql)} limit ${SAMPLED_ROWS}::int
        ) as sample where value is not null order by 1 limit 30`,
  );
  const values = [...new Set([...column.allowed, ...seen.map(({ value }) => value)])];
  if (!isSure && !values.some((value) => DRAFT_VALUE.test(value) || /^publi/i.test(value))) return undefined;

  const known = PUBLIC_VALUES.map((pattern) => values.filter((value) => pattern.test(value))).find(
    (some) => some.length,
  );
  if (known) return oneOf(column, known);
  const nothingIsPublicYet = column.kind === 'text' && values.every((value) => DRAFT_VALUE.test(value));
  if (isSure && nothingIsPublicYet) return oneOf(column, [AUDIENCE.test(column.words) ? 'public' : 'published']);
  return { name: `${table.bare}.${column.name}`, values, condition: (chosen) => oneOf(column, chosen) };
}

/** A password that only some rows have protects those rows. One that all have is an account's. */
async function byPassword(db: Queryable, table: Table, column: Column): Promise<string | undefined> {
  if (column.kind !== 'text' || !/^(post_|page_)?password$/.test(column.words)) return undefined;
  const isOpen = `coalesce(${column.sql}, '') = ''`;
  const { protects } = await queryOne<{ protects: boolean }>(
    db,
    sql`select bool_or(open) is not false as protects
        from (select ${sql.raw(isOpen)} as open from ${sql.raw(table.sql)} limit ${SAMPLED_ROWS}::int) as sample`,
  );
  return protects ? isOpen : undefined;
}

async function ownFilter(db: Queryable, table: Table): Promise<Filter> {
  const filter: Filter = { conditions: [], unclear: [], notes: [] };
  let saysPublished = false;
  for (const column of table.columns) {
    const found = byFlag(column) ?? (await byStatus(db, table, column));
    if (typeof found === 'object') filter.unclear.push(found);
    if (typeof found !== 'string') continue;
    filter.conditions.push(found);
    saysPublished ||= /^(is_)?published$/.test(column.words) || /'publish(ed)?'/i.test(found);
  }
  for (const column of table.columns) {
    const found = byMoment(column, saysPublished) ?? (await byPassword(db, table, column));
    if (found) filter.conditions.push(found);
  }
  return filter;
}

/** A translation, a section or a comment is as public as the row that it belongs to. */
export async function findFilter(db: Queryable, table: Table, heirs: string[] = []): Promise<Filter> {
  const filter = await ownFilter(db, table);
  if (filter.conditions.some((condition) => condition.includes('now()')))
    filter.notes.push(`A row of ${table.bare} whose time comes sends no event; the sweep finds it.`);

  for (const reference of table.references) {
    const column = table.columns.find(({ name }) => name === reference.column);
    if (!column || [table.sql, ...heirs].includes(reference.table)) continue;
    const [parent] = await readTables(db, reference.table);
    if (!parent || holdsAccounts(parent.bare)) continue;
    const isOwner =
      reference.cascades ||
      table.bare.startsWith(parent.bare.replace(/s$/, '')) ||
      (column.required && filter.conditions.length === 0);
    if (!isOwner) continue;

    const above = await findFilter(db, parent, [table.sql, ...heirs]);
    const within = (condition: string) => {
      const member = `${column.sql} in (select ${reference.to} from ${parent.sql} where ${condition})`;
      return column.required ? member : `(${column.sql} is null or ${member})`;
    };
    if (above.conditions.length) filter.conditions.push(within(above.conditions.join(' and ')));
    for (const unclear of above.unclear)
      filter.unclear.push({ ...unclear, condition: (chosen) => within(unclear.condition(chosen)) });
    if (above.conditions.length || above.unclear.length) {
      filter.notes.push(
        `The filter of ${table.bare} reads ${parent.bare}. A change there waits for the sweep, unless a hook's route has a lookup for it.`,
      );
    }
  }
  return filter;
}
