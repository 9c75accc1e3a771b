import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setupSteps } from '@reembed/cms';
import {
  parseConfig,
  parseEnvironment,
  presetSchema,
  SENDER_NAMES,
  type SenderName,
  UserError,
  type Variables,
} from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { detectCms } from '@reembed/presets';
import { assertReachable } from '@reembed/runtime';
import { cloneDeepWith, pickBy } from 'es-toolkit';
import { using } from '../inspect/connection.ts';
import type { Ask } from './ask.ts';
import { extendEnvFile, readEnvFile } from './env-file.ts';
import { HOSTED, planMirror } from './hosted.ts';
import { chooseModel } from './model.ts';
import type { InitOptions, Plan } from './plan.ts';
import { planPreset } from './preset.ts';
import { Code, renderConfig } from './render.ts';
import { bullets, envFileNotes, NEEDS_PUBLIC_ADDRESS, nextSteps } from './report.ts';
import { planTables } from './tables.ts';

/** Not `WEBHOOK_SECRET`, which a project's `.env` may already hold for another service. */
const SECRET_VARIABLE = 'REEMBED_WEBHOOK_SECRET';

export interface InitRequest {
  configPath: string;
  options: InitOptions;
  /** Those that a start would see. The `.env` beside the config fills in the rest. */
  variables: Variables;
  ask: Ask;
}

export interface InitResult {
  /** False where the CMS has something to do first, which the report says. */
  wroteConfig: boolean;
  report: string;
}

/** Hex, since Standard Webhooks decodes a secret as base64, and a header takes any of it. */
const freshSecret = () => randomBytes(24).toString('hex');

async function withDatabase<T>(url: string, variable: string, work: (db: Queryable) => Promise<T>): Promise<T> {
  parseEnvironment({ [variable]: url });
  if (!URL.canParse(url.replace(/@\//, '@localhost/')))
    throw new UserError(`${variable} is not a URL. Percent-encode any #, / or ? in its password.`);
  return using(url, async (db) => {
    await assertReachable(db, variable);
    return work(db);
  });
}

async function chooseSender(ask: Ask): Promise<SenderName | undefined> {
  const hosted = Object.keys(HOSTED) as SenderName[];
  const choices = [
    { value: undefined, label: 'In Postgres', hint: 'your own tables, Strapi, Payload, Directus, Supabase or Hasura' },
    ...hosted.map((value) => ({ value, label: value })),
  ];
  return ask.one<SenderName | undefined>('Where is the content?', choices, undefined);
}

async function chooseDatabase(given: string | undefined, set: string | undefined, isNeeded: boolean, ask: Ask) {
  if (given && set && given !== set)
    throw new UserError('--database-url differs from the DATABASE_URL that is already set, which a start would use.');
  return (
    given ??
    set ??
    ask.text('The URL of Postgres, which will hold the index (postgres://…)', '', async (url) => {
      if (url) await withDatabase(url, 'DATABASE_URL', async () => {});
      else if (isNeeded) throw new UserError('DATABASE_URL is not set. Set it, or give --database-url.');
    })
  );
}

async function planFromDatabase(db: Queryable, options: InitOptions, ask: Ask, isOurs: boolean): Promise<Plan> {
  const wantsPreset = presetSchema.shape.cms.safeParse(options.cms).success;
  const detected = wantsPreset || !options.cms ? await detectCms(db) : undefined;
  if (wantsPreset && detected?.cms !== options.cms)
    throw new UserError(
      `This database has none of ${options.cms}'s own tables. If they are in another, set SOURCE_DATABASE_URL.`,
    );
  return detected ? planPreset(db, detected, options, ask) : planTables(db, options, ask, isOurs);
}

function configOf({ sender, collections, routing }: Plan, embedding: object): object {
  const config = {
    collections: Object.fromEntries([...collections].map(([name, collection]) => [name, { ...collection, embedding }])),
    hooks: { cms: { sender, ...routing, secret: new Code(`process.env.${SECRET_VARIABLE}`) } },
  };
  const standIn = (value: unknown, key: unknown) => {
    if (value instanceof Code) return key === 'secret' ? 'secret' : () => [];
    return undefined;
  };
  parseConfig(cloneDeepWith(config, standIn));
  return config;
}

function hookUrl(base: string | undefined, variables: Variables): string {
  if (base && !/^https?:\/\/[^/]/.test(base)) throw new UserError('--url must start with http:// or https://.');
  return `${base?.replace(/\/+$/, '') ?? `http://127.0.0.1:${variables.PORT ?? 4680}`}/hooks/cms`;
}

/** Inspects, asks, and writes the config and `.env`. Nothing is written until all is checked, and nothing is replaced. */
export async function init({ configPath, options: given, variables: own, ask }: InitRequest): Promise<InitResult> {
  if (lstatSync(configPath, { throwIfNoEntry: false }))
    throw new UserError(
      `${configPath} already exists, and init overwrites nothing. Edit it, or give another --config.`,
    );
  if (!existsSync(dirname(configPath))) throw new UserError(`There is no folder ${dirname(configPath)}.`);
  if (given.cms && !SENDER_NAMES.includes(given.cms))
    throw new UserError(`--cms must be one of ${SENDER_NAMES.join(', ')}.`);
  const envPath = join(dirname(configPath), '.env');
  const inFile = pickBy(readEnvFile(envPath), Boolean);
  const variables: Variables = { ...inFile, ...pickBy(own, Boolean) };
  const url = hookUrl(given.url, variables);

  const options = { ...given, cms: given.cms ?? (given.table ? undefined : await chooseSender(ask)) };
  const hosted = options.cms && HOSTED[options.cms];
  const { SOURCE_DATABASE_URL } = variables;
  const databaseUrl = await chooseDatabase(given.databaseUrl, variables.DATABASE_URL, !hosted, ask);
  const sourceUrl = SOURCE_DATABASE_URL ?? databaseUrl;
  parseEnvironment({ DATABASE_URL: databaseUrl });
  const plan =
    options.cms && hosted
      ? await planMirror(options.cms, hosted, options, ask)
      : await withDatabase(sourceUrl, SOURCE_DATABASE_URL ? 'SOURCE_DATABASE_URL' : 'DATABASE_URL', (db) =>
          planFromDatabase(db, options, ask, sourceUrl === databaseUrl),
        );

  const secret = variables[SECRET_VARIABLE] ?? freshSecret();
  const steps = setupSteps(plan.sender, { url, secret, contentTypes: plan.contentTypes });
  if (plan.collections.size === 0) {
    // Payload's plugin needs its secret before it can describe the fields.
    extendEnvFile(envPath, { [SECRET_VARIABLE]: secret });
    const report = [...plan.notes, steps, 'No config was written. Mend the above, and run `reembed init` again.'];
    return { wroteConfig: false, report: report.join('\n\n') };
  }

  const { embedding, keyVariables } = await chooseModel(options, variables, ask);
  const text = renderConfig(configOf(plan, embedding), plan.preamble);
  await ask.approve(`Write this to ${configPath}?`, text);

  const secrets = {
    [SECRET_VARIABLE]: secret,
    REEMBED_ADMIN_TOKEN: freshSecret(),
    REEMBED_SEARCH_TOKEN: freshSecret(),
  };
  const unset = pickBy({ ...keyVariables, ...plan.variables, ...secrets }, (_, name) => !variables[name]);
  const wanted = { DATABASE_URL: databaseUrl, ...(SOURCE_DATABASE_URL && { SOURCE_DATABASE_URL }), ...unset } as Record<
    string,
    string
  >;
  const added = extendEnvFile(envPath, wanted);
  writeFileSync(configPath, text, { flag: 'wx' });

  const report = [
    ask.isInteractive ? `Wrote ${configPath}.` : `Wrote ${configPath}:\n\n${text.trimEnd()}`,
    added.length && `Added to ${envPath}, which must stay out of version control: ${added.join(', ')}.`,
    bullets([...plan.notes, ...envFileNotes(envPath, inFile), ...(hosted && !given.url ? [NEEDS_PUBLIC_ADDRESS] : [])]),
    steps,
    nextSteps(plan, { envPath, blank: Object.keys(wanted).filter((name) => !wanted[name]), configPath, variables }),
  ];
  return { wroteConfig: true, report: report.filter(Boolean).join('\n\n') };
}
