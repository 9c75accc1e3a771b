import { snakeCase } from 'es-toolkit';

const anyWord = (words: string) => new RegExp(`(^|_)(${words})s?(_|$)`);

const CREDENTIAL =
  /password|passwd|passphrase|secret|credential|(api|access|private|signing|license)_?key|token(?!s?_(count|used|limit))/;
const CREDENTIAL_WORD = anyWord('pass|pwd|pw|hash|salt|otp|totp|jwt|ssn|iban|cvv|encrypted|recovery_code|backup_code');
const NOT_FOR_READERS = anyWord(
  'draft|unpublished|pending|autosave|private|internal|admin|staff|confidential|hidden|email|phone|(editor|editorial|review|reviewer|moderation|moderator)_(note|comment)',
);
const SETTING =
  /(^|_)(id|uuid|key|slug|path|url|uri|href|link|icon|colou?r|status|state|type|locale|lang|language|template|css|js|script|user_agent|by|at|error)$/;

/** Never text or metadata. */
export function isSecret(name: string): boolean {
  const words = snakeCase(name);
  return CREDENTIAL.test(words) || CREDENTIAL_WORD.test(words);
}

/** False where the name marks a secret, a draft, a note for staff or a setting. */
export function mayBeProse(name: string): boolean {
  const words = snakeCase(name);
  return !isSecret(name) && !NOT_FOR_READERS.test(words) && !SETTING.test(words);
}

export const HEADING = /(^|_)(title|headline|heading|subject|question)$|^name$/;
export const BODY =
  /(^|_)(body|content|text|description|summary|excerpt|abstract|subtitle|answer|transcript|html|markdown|md)$/;

const SYSTEM_SCHEMA =
  /^(reembed|bullmq|auth|storage|realtime|vault|net|cron|extensions|graphql.*|pgsodium|pgboss|drizzle|graphile_worker|supabase_.*|hdb_.*|_.*)$/;
const ACCOUNTS = /(^|_)(user|account|member|customer|profile|admin|author|tenant|organi[sz]ation|team|workspace)s?$/;
const RECORDS =
  /(^|_)(migration|session|token|secret|credential|key|log|audit|job|version|revision|history|draft|setting|backup)s?$/;
const FROM_VISITORS = /(^|_)(submission|order|invoice|payment|lead|subscriber|contact|[ie]nquir(y|ie)|message)s?$/;

export function holdsAccounts(table: string): boolean {
  return ACCOUNTS.test(snakeCase(table));
}

export function isSystemSchema(schema: string): boolean {
  return SYSTEM_SCHEMA.test(schema);
}

/** False for accounts, old versions, logs and what visitors send in. */
export function mayHoldContent(table: string): boolean {
  return !table.startsWith('_') && ![ACCOUNTS, RECORDS, FROM_VISITORS].some((names) => names.test(snakeCase(table)));
}
