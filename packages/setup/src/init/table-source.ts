import { parseOrExplain, sourceSchema, UserError } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { describeRelation } from '@reembed/sources';
import { findFilter } from '../inspect/filter.ts';
import { isSecret } from '../inspect/names.ts';
import { type Column, columnNamed, type Table } from '../inspect/tables.ts';
import { findTextColumns, holdsText, inspectColumn, type TextField } from '../inspect/text.ts';
import type { Ask } from './ask.ts';
import { assertNoSecret, parseField, textEntry } from './fields.ts';
import type { InitOptions } from './plan.ts';

const LOCALES = ['locale', 'lang', 'language', 'locale_code', 'language_code', 'lang_code', 'languages_code'];
const TENANTS = ['tenant', 'organization', 'organisation', 'org', 'workspace', 'account', 'team', 'site'].flatMap(
  (name) => [`${name}_id`, ...(name === 'tenant' ? [name] : [])],
);
/** With row-level security these say who may read a row. Without it they more likely name its author. */
const OWNERS = ['user_id', 'owner_id', 'owner'];
const VERSIONS = [
  'updated_at',
  'modified_at',
  'updated_on',
  'date_updated',
  'last_modified',
  'last_updated',
  'modified',
];
const METADATA = ['title', 'slug', 'url'];

interface Session {
  db: Queryable;
  table: Table;
  options: InitOptions;
  ask: Ask;
}

function columnOf(table: Table, name: string): Column {
  const column = table.columns.find((one) => one.name === name);
  if (column) return column;
  throw new UserError(
    `${table.name} has no column ${name}. It has ${table.columns.map((one) => one.name).join(', ')}.`,
  );
}

/** A column that is unique alone, or within a locale. */
export function proposeKey(table: Table, variant = columnNamed(table.columns, LOCALES)?.name): string | undefined {
  const keys = table.uniqueKeys.map((key) => key.filter((name) => name !== variant && !isPartOfTime(table, name)));
  const unique = keys.find((key) => key.length === 1 && !key.some(isSecret))?.[0];
  return unique ?? (keys.length ? undefined : columnNamed(table.columns, ['id', 'uuid'])?.name);
}

/** A table that is partitioned by time must have the time in its primary key. */
function isPartOfTime(table: Table, name: string): boolean {
  const { kind, words } = columnOf(table, name);
  return kind === 'time' && words.startsWith('created');
}

async function chooseKey({ table, options, ask }: Session, variant: string | undefined): Promise<string> {
  const choices = table.columns.filter(({ name }) => !isSecret(name)).map(({ name }) => ({ value: name, label: name }));
  const key =
    options.id ??
    (await ask.one<string | undefined>('Which column names a document?', choices, proposeKey(table, variant)));
  if (key) return columnOf(table, key).name;
  throw new UserError(`No one column of ${table.name} is unique. Give the one that names a document with --id.`);
}

async function chooseText({ db, table, options, ask }: Session, id: string): Promise<TextField[]> {
  const inspect = async ({ column, format }: TextField) => ({
    column,
    format: format ?? (await inspectColumn(db, table, columnOf(table, column))).format,
  });
  if (options.text) return Promise.all(options.text.map(parseField).map(inspect));

  const proposal = await findTextColumns(db, table);
  const others = table.columns
    .filter((one) => holdsText(one) && !isSecret(one.name) && one.name !== id)
    .filter(({ name }) => !proposal.some(({ column }) => column === name))
    .map(({ name }): TextField => ({ column: name }));
  const choices = [...proposal, ...others].map((value) => ({ value, label: value.column, hint: value.format }));
  const chosen = choices.length ? await ask.some('Which columns hold the text?', choices, proposal) : [];
  if (chosen.length === 0) throw new UserError(`No column of ${table.name} reads as text. Name some with --text.`);
  return Promise.all(chosen.map(inspect));
}

async function proposeFilter({ db, table, ask }: Session, notes: string[]): Promise<string> {
  const filter = await findFilter(db, table);
  notes.push(...filter.notes);
  for (const { name, values, condition } of filter.unclear) {
    const choices = values.map((value) => ({ value, label: value }));
    const chosen = values.length ? await ask.some(`Which values of ${name} are public?`, choices, []) : [];
    if (chosen.length === 0) {
      const example = [...filter.conditions, condition(['VALUE'])].join(' and ');
      throw new UserError(
        `${name} may mark drafts, and its values (${values.join(', ') || 'none yet'}) do not say which rows are public. Give --where with SQL such as: ${example}. For every row, give --where true.`,
      );
    }
    filter.conditions.push(condition(chosen));
  }
  return filter.conditions.join(' and ');
}

async function chooseTenant({ table, options, ask }: Session, id: string): Promise<string | undefined> {
  if (options.tenant !== undefined) return options.tenant || undefined;
  const others = table.columns.filter(({ name }) => name !== id);
  const column = columnNamed(others, [...TENANTS, ...(table.hasRowSecurity ? OWNERS : [])])?.name;
  const choices = [
    { value: column, label: `Yes: each search names one ${column}` },
    { value: undefined, label: 'No: a search covers every row' },
  ];
  return column && ask.one(`Does ${column} keep customers apart?`, choices, column);
}

/** One table's `source`, checked against the database. */
export async function proposeSource(session: Session, collection: string, notes: string[]) {
  const { db, table, options, ask } = session;
  const variant = (options.variant ?? columnNamed(table.columns, LOCALES)?.name) || undefined;
  const id = await chooseKey(session, variant);
  const text = await chooseText(session, id);
  const metadata = options.metadata ?? METADATA.flatMap((name) => columnNamed(table.columns, [name])?.name ?? []);
  assertNoSecret([...text.map(({ column }) => column), ...metadata]);
  const tenant = await chooseTenant(session, id);
  const times = table.columns.filter(({ type }) => type.startsWith('timestamp'));
  const version = (options.versionColumn ?? columnNamed(times, VERSIONS)?.name) || undefined;

  const sourceWith = (where: string) => ({
    table: table.name,
    id,
    text: text.map(textEntry),
    metadata: metadata.length ? metadata : undefined,
    where: where || undefined,
    variant,
    tenant,
    version,
  });
  const check = (where: string) =>
    describeRelation(db, collection, parseOrExplain(sourceSchema, sourceWith(where), 'The source'), []);
  await check(options.where ?? '');
  const where =
    options.where ??
    (await ask.text('Which rows may be searched? (SQL; empty for all)', await proposeFilter(session, notes), check));

  if (!where) notes.push(`Every row of ${table.bare} will be searchable, since it has no filter.`);
  if (tenant) notes.push(`Each search of ${collection} must name a tenant, a value of ${tenant}.`);
  if (table.hasRowSecurity) notes.push(`The row-level security of ${table.bare} does not cover its index.`);
  return sourceWith(where);
}
