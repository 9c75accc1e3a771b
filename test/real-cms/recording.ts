import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Queryable, sql } from '@reembed/db';
import { execa } from 'execa';
import type { Story } from './story.ts';

export interface Webhook {
  headers: Record<string, string>;
  body: string;
}

/** Whole tables, by name. */
export type Rows = Record<string, object[]>;

/** What one step did. The first entry holds the tables before any step. */
export interface RecordedStep {
  name: string;
  webhooks: Webhook[];
  changed: Rows;
}

const fixture = (story: Story, extension: string) =>
  join(import.meta.dirname, '..', 'fixtures', 'cms', `${story.name}.${extension}`);

async function tableNames(db: Queryable): Promise<string[]> {
  const tables = await db.query<{ name: string }>(
    sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  return tables.map(({ name }) => name);
}

export async function readRows(db: Queryable, story: Story): Promise<Rows> {
  const rows: Rows = {};
  for (const name of (await tableNames(db)).filter((table) => story.tables.test(table))) {
    const query = sql.raw(story.rows?.[name] ?? `select * from public."${name}"`);
    const found = await db.query<{ row: string }>(sql`select to_json(t.*)::text as row from (${query}) t order by 1`);
    rows[name] = found.map(({ row }) =>
      Object.fromEntries(Object.entries(JSON.parse(row)).filter(([, value]) => value !== null)),
    );
  }
  return rows;
}

/** Drops the tables that the story has no use for, so call it once the CMS has stopped. */
export async function saveRecording(db: Queryable, url: string, story: Story, steps: RecordedStep[]): Promise<void> {
  for (const name of (await tableNames(db)).filter((table) => !story.tables.test(table))) {
    await db.query(sql.raw(`drop table public."${name}" cascade`));
  }
  const { stdout } = await execa('pg_dump', ['--schema-only', '--schema=public', url]);
  const statements = stdout
    .replaceAll(/^(--|\\).*/gm, '')
    .split(/;\n/)
    .map((statement) => statement.replaceAll(/\s+/g, ' ').trim())
    .filter((statement) => /^(CREATE (TABLE|TYPE|(UNIQUE )?INDEX)|ALTER TABLE .* ADD CONSTRAINT)/.test(statement));
  await writeFile(fixture(story, 'sql'), statements.map((statement) => `${statement};\n`).join(''));
  await writeFile(fixture(story, 'jsonl'), steps.map((step) => `${JSON.stringify(step)}\n`).join(''));
}

/** `setup` is a script that makes the CMS's tables as they were before the first step. */
export async function loadRecording(story: Story): Promise<{ setup: string; steps: RecordedStep[] }> {
  const lines = (await readFile(fixture(story, 'jsonl'), 'utf8')).trimEnd().split('\n');
  const [start, ...steps] = lines.map((line) => JSON.parse(line));
  return { setup: (await readFile(fixture(story, 'sql'), 'utf8')) + rowsScript(start.changed), steps };
}

/** A script that replaces each of these tables whole, in one transaction with foreign keys off. */
export function rowsScript(rows: Rows): string {
  const writes = Object.entries(rows).map(
    ([name, all]) => `delete from public."${name}"; insert into public."${name}"
      select * from json_populate_recordset(null::public."${name}", $rows$${JSON.stringify(all)}$rows$);`,
  );
  return `do $fixture$ begin set local session_replication_role = replica; ${writes.join('\n')} end $fixture$;`;
}
