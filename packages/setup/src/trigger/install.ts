import { messageOf, UserError } from '@reembed/core';
import { type Database, type Queryable, sql, sqlState, withSchemaLock } from '@reembed/db';
import type { Runtime } from '@reembed/runtime';
import { isEqual } from 'es-toolkit';
import pRetry from 'p-retry';
import { escapeIdentifier } from 'pg';
import { defineFunction, functionBody, functionName } from './function.ts';
import { findTarget, type Target } from './target.ts';

/** Writers queue behind a schema change that waits for a table, so it waits briefly and tries again. */
const BRIEF_WAIT = "set local lock_timeout = '100ms'";
const PATIENCE = 30_000;
const LOCK_FAILURES = ['55P03', '40P01'];

const TRANSITIONS = {
  insert: 'new table as new_rows',
  update: 'old table as old_rows new table as new_rows',
  delete: 'old table as old_rows',
};

function triggersOf({ collection, members, perRow }: Target) {
  const trigger = (table: string, event: string, timing: string, scope: string) => {
    const name = `reembed_${collection}_${event.slice(0, 3)}`;
    const create = `create trigger ${escapeIdentifier(name)} ${timing} ${event} on ${table}
  ${scope} execute function ${functionName(collection)}()`;
    return { id: `${table} ${name} ${scope === 'for each row'}`, create };
  };
  return members.flatMap(({ name: table, isPartition }, at) => [
    // Postgres itself copies row triggers to partitions.
    ...(isPartition && at > 0 ? [] : Object.entries(TRANSITIONS)).map(([event, rows]) =>
      trigger(table, event, 'after', perRow ? 'for each row' : `referencing ${rows} for each statement`),
    ),
    trigger(table, 'truncate', 'before', 'for each statement'),
  ]);
}

const removal = (collection: string) => `drop function if exists ${functionName(collection)}() cascade`;

function installation(target: Target): string[] {
  return [
    removal(target.collection),
    defineFunction(target),
    `revoke all on function ${functionName(target.collection)}() from public`,
    ...triggersOf(target).map(({ create }) => create),
  ];
}

/** For psql or a migration tool. */
export function triggerScript(target: Target): string {
  return `-- Tells Reembed of changes to ${target.collection}. Run \`reembed migrate\` first.
-- To remove it: ${removal(target.collection)};
${['begin', BRIEF_WAIT, ...installation(target), 'commit'].join(';\n\n')};`;
}

export interface Installed {
  collection: string;
  body: string;
  triggers: { id: string; isCopy: boolean; isEnabled: boolean }[];
}

export function listInstalled(db: Queryable): Promise<Installed[]> {
  return db.query<Installed>(
    sql`select substr(proname, length('trigger_') + 1) as collection, prosrc as body, (
          select coalesce(jsonb_agg(jsonb_build_object(
            'id', format('%I.%I %s %s', nspname, relname, tgname, (tgtype & 1 = 1)::text),
            'isCopy', tgparentid <> 0, 'isEnabled', tgenabled in ('O', 'A'))), '[]')
          from pg_trigger join pg_class on pg_class.oid = tgrelid join pg_namespace on pg_namespace.oid = relnamespace
          where tgfoid = pg_proc.oid
        ) as triggers
        from pg_proc where pronamespace = to_regnamespace('reembed') and starts_with(proname, 'trigger_')
          and prorettype = 'trigger'::regtype`,
  );
}

export async function findInstalled(db: Queryable, collection: string): Promise<Installed | undefined> {
  return (await listInstalled(db)).find((installed) => installed.collection === collection);
}

/** `outdated` needs only a new function, which takes no lock on the table. */
export type TriggerState = 'current' | 'outdated' | 'disabled' | 'incomplete';

export function stateOf(target: Target, { body, triggers }: Installed): TriggerState {
  const ids = (some: { id: string }[]) => new Set(some.map(({ id }) => id));
  if (!isEqual(ids(triggers.filter(({ isCopy }) => !isCopy)), ids(triggersOf(target)))) return 'incomplete';
  if (triggers.some(({ isEnabled }) => !isEnabled)) return 'disabled';
  return body === functionBody(target) ? 'current' : 'outdated';
}

async function alter(db: Database, statements: string[], patience: number): Promise<void> {
  const isLocked = (error: unknown) => LOCK_FAILURES.includes(sqlState(error) ?? '');
  const attempt = () =>
    withSchemaLock(db, async (transaction) => {
      for (const statement of [BRIEF_WAIT, ...statements]) await transaction.query(sql.raw(statement));
    });
  await pRetry(attempt, {
    retries: Infinity,
    minTimeout: 200,
    maxTimeout: 1000,
    maxRetryTime: patience,
    shouldRetry: ({ error }) => isLocked(error),
  }).catch((error: unknown) => {
    if (isLocked(error))
      throw new UserError('A long transaction is using the table, so nothing was changed. Try again once it ends.');
    if (sqlState(error) !== '42501') throw error;
    throw new UserError(
      `${messageOf(error)}. The role in DATABASE_URL needs SELECT and TRIGGER on the table, and must own any trigger that it replaces. Or print the SQL with \`reembed trigger COLLECTION\`, and have the table's owner run it.`,
    );
  });
}

/** Returns whether anything had to change. */
export async function installTrigger(db: Database, target: Target, patience = PATIENCE): Promise<boolean> {
  const installed = await findInstalled(db, target.collection);
  const state = installed && stateOf(target, installed);
  if (state === 'current') return false;
  await alter(db, state === 'outdated' ? [defineFunction(target)] : installation(target), patience);
  return true;
}

/** Returns whether there was one. The collection need not be in the config any more. */
export async function removeTrigger(db: Database, collection: string): Promise<boolean> {
  if (!(await findInstalled(db, collection))) return false;
  await alter(db, [removal(collection)], PATIENCE);
  return true;
}

/** Makes installed triggers watch the columns that the config now names. Locks none of the user's tables. */
export async function refreshTriggers(runtime: Runtime): Promise<void> {
  const { db, collections, log } = runtime;
  for (const installed of await listInstalled(db)) {
    const { collection } = installed;
    if (!collections.has(collection)) continue;
    try {
      const target = await findTarget(runtime, collection);
      const state = stateOf(target, installed);
      if (state === 'outdated') await alter(db, [defineFunction(target)], 0);
      else if (state !== 'current')
        throw new UserError(`it is ${state}; run \`reembed trigger ${collection} --apply\``);
    } catch (error) {
      log.warn({ collection }, `the trigger of ${collection} may miss edits: ${messageOf(error)}`);
    }
  }
}
