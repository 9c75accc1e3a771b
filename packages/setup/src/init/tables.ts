import { type SenderName, UserError } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';
import { orderBy, sumBy } from 'es-toolkit';
import { BODY, HEADING, isSystemSchema, mayBeProse, mayHoldContent } from '../inspect/names.ts';
import { readTable, readTables, type Table } from '../inspect/tables.ts';
import { holdsText } from '../inspect/text.ts';
import type { Ask } from './ask.ts';
import { assertUnused } from './fields.ts';
import { collectionName, type InitOptions, type Plan } from './plan.ts';
import { proposeKey, proposeSource } from './table-source.ts';

const CONTENT_TABLE = /(article|post|page|doc|document|entry|entrie|storie|story|faq|product|recipe|guide)s?$/i;

/** These name the table in each event. */
const ROW_SENDERS: SenderName[] = ['supabase', 'hasura'];

/** How much a table looks like the documents that people search. Zero where it has no text. */
function likelihood(table: Table): number {
  const names = table.columns.filter((one) => holdsText(one) && mayBeProse(one.name)).map(({ words }) => words);
  if (names.length === 0 || !mayHoldContent(table.bare)) return 0;
  const signs: [boolean, number][] = [
    [names.some((name) => BODY.test(name)), 4],
    [names.some((name) => HEADING.test(name)), 2],
    [CONTENT_TABLE.test(table.bare), 2],
    [proposeKey(table) !== undefined, 2],
    [!table.isView, 1],
  ];
  return 1 + sumBy(signs, ([holds, weight]) => (holds ? weight : 0));
}

async function chooseTables(db: Queryable, ask: Ask, notes: string[]): Promise<Table[]> {
  const tables = (await readTables(db)).filter(
    ({ schema, columns }) => !isSystemSchema(schema) && columns.some(holdsText),
  );
  const all = orderBy(tables, [likelihood], ['desc']);
  const ranked = all.filter(likelihood);
  if ((ask.isInteractive ? all : ranked).length === 0) {
    throw new UserError(
      'This database has no table that looks like content. Name one with --table, or set up a hosted CMS with --cms contentful, sanity, ghost or wordpress.',
    );
  }
  const others = ranked.slice(1, 9).map(({ name }) => name);
  if (!ask.isInteractive && others.length) notes.push(`Other tables with text, for --table: ${others.join(', ')}.`);
  const choices = all.map((value) => ({ value, label: value.name }));
  return ask.some('Which tables hold the documents?', choices, ranked.slice(0, 1));
}

async function detectPlatform(db: Queryable): Promise<SenderName> {
  const [found] = await db.query<{ sender: SenderName }>(
    sql`select case nspname when 'hdb_catalog' then 'hasura' else 'supabase' end as sender from pg_namespace
        where nspname in ('hdb_catalog', 'supabase_functions', 'supabase_migrations', 'graphql_public') order by 1`,
  );
  return found?.sender ?? 'generic';
}

/** A collection for each of the user's own tables. `mayTrigger` says that they are in Reembed's database. */
export async function planTables(db: Queryable, options: InitOptions, ask: Ask, mayTrigger: boolean): Promise<Plan> {
  assertUnused({ type: options.type }, 'it names the content types of a CMS; give --table');
  const notes: string[] = [];
  const tables = options.table
    ? await Promise.all(options.table.map((name) => readTable(db, name)))
    : await chooseTables(db, ask, notes);
  if (tables.length > 1) assertUnused({ name: options.name }, 'there are several tables');
  const sender = options.cms ?? (await detectPlatform(db));
  const namesTable = ROW_SENDERS.includes(sender);

  const collections: Plan['collections'] = new Map();
  const routes = new Map<string, string>();
  const after: string[] = [];
  for (const table of tables) {
    const collection = options.name ?? collectionName(table.bare, collections);
    const source = await proposeSource({ db, table, options, ask }, collection, notes);
    collections.set(collection, { source });
    routes.set(namesTable ? table.name : collection, collection);
    if (mayTrigger && !table.isView)
      notes.push(`In place of a webhook, \`reembed trigger ${collection} --apply\` has Postgres report each change.`);
    after.push(`reembed backfill ${collection}`);
  }

  const [only] = collections.size === 1 && !namesTable ? collections.keys() : [];
  const routing = only ? { collection: only } : { routes: Object.fromEntries(routes) };
  if (!only && sender === 'generic') notes.push('Each event must also give its "collection".');
  return { sender, collections, routing, contentTypes: [...routes.keys()], notes, after };
}
