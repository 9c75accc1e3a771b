import { type Environment, messageOf, UserError } from '@reembed/core';
import { assertMigrated, type PostgresDatabase, type Queryable, queryOne, sql } from '@reembed/db';
import { reachRedis } from '@reembed/queue';
import { ensureExtension, findExtension } from '@reembed/vectors';
import { using } from '../inspect/connection.ts';
import { type Check, fail, ok, skip, type Verdict, warn } from './finding.ts';

/** What later checks may rely on. */
export interface Reach {
  db: boolean;
  source: boolean;
  migrated: boolean;
}

const mendUrl = (variable: string) =>
  `Check that Postgres is running, and the host, password and database in ${variable}.`;

function describe(db: Queryable) {
  return queryOne<{
    major: number;
    name: string;
    role: string;
    encoding: string;
    readOnly: boolean;
    isSuper: boolean;
    mayCreate: boolean;
  }>(
    db,
    sql`select current_setting('server_version_num')::int / 10000 as major, quote_ident(current_database()) as name,
          quote_ident(current_user) as role, current_setting('server_encoding') as encoding,
          current_setting('transaction_read_only')::bool as "readOnly", current_setting('is_superuser')::bool as "isSuper",
          has_database_privilege(current_database(), 'create') as "mayCreate"`,
  );
}

async function server(db: Queryable): Promise<Verdict> {
  const { major, name, role, encoding, readOnly } = await describe(db);
  const detail = `Postgres ${major}, database ${name}, role ${role}`;
  if (major < 15) return fail(detail, 'Use Postgres 15 or later.');
  if (readOnly)
    return fail(`${detail}: it is read-only`, 'Give the primary here. A replica can be SOURCE_DATABASE_URL.');
  if (encoding !== 'UTF8')
    return warn(`${detail}: its encoding is ${encoding}`, 'Use a UTF8 database, which holds any text.');
  return ok(detail);
}

async function pgvector(db: Queryable): Promise<Verdict> {
  // With the extension there, this only checks its version.
  if (await findExtension(db))
    return ensureExtension(db).then(({ version, schema }) => ok(`${version}, in the schema ${schema}`));
  const [available] = await db.query<{ version: string; trusted: boolean }>(
    sql`select version, trusted or not superuser as trusted from pg_available_extensions
        join pg_available_extension_versions using (name) where name = 'vector' and version = default_version`,
  );
  if (!available || /^0\.[0-7]\./.test(available.version))
    return fail(`the server has ${available?.version ?? 'none'}`, 'Install pgvector 0.8 or later on the server.');
  const { isSuper, mayCreate } = await describe(db);
  if (isSuper || (available.trusted && mayCreate))
    return ok(`${available.version} is available; the first start enables it`);
  return fail(
    `${available.version} is available, but not enabled in this database`,
    'Run CREATE EXTENSION vector as an administrator.',
  );
}

/** Undefined where this role has the schema, or may make it. */
async function lacksSchema(db: Queryable, schema: string): Promise<Verdict | undefined> {
  const { name, role, mayCreate } = await describe(db);
  const [found] = await db.query<{ usable: boolean }>(
    sql`select has_schema_privilege(oid, 'usage') and has_schema_privilege(oid, 'create') as usable
        from pg_namespace where nspname = ${schema}::text`,
  );
  if (found?.usable ?? mayCreate) return undefined;
  return found
    ? fail(
        `${role} may not use the schema ${schema}`,
        `GRANT ALL ON SCHEMA ${schema} TO ${role}, or connect as its owner.`,
      )
    : fail(`${role} may not create the schema ${schema}`, `GRANT CREATE ON DATABASE ${name} TO ${role}`);
}

async function postgresQueue(db: PostgresDatabase): Promise<Verdict> {
  if (await db.isDirect()) return (await lacksSchema(db, 'bullmq')) ?? ok('on Postgres, over a direct connection');
  return fail(
    'its URL leads to a connection pooler',
    'Set QUEUE_DATABASE_URL to a direct connection, or set REDIS_URL.',
  );
}

async function redisQueue(url: string): Promise<Verdict> {
  const client = (await reachRedis(url))({ commandTimeout: 5000, maxRetriesPerRequest: 1 });
  // Hosted servers turn CONFIG off, and leave INFO on.
  const info = await client.info().finally(() => client.disconnect());
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const policy = field('maxmemory_policy');
  const detail = `Redis ${field('redis_version')}, eviction policy ${policy ?? 'not shown'}`;
  if (field('role') === 'slave' && field('cluster_enabled') !== '1')
    return fail(`${detail}: it is a replica`, 'Give the primary in REDIS_URL.');
  if (policy === 'noeviction') return ok(detail);
  return warn(`${detail}: jobs that it evicts wait to be queued again`, 'Set maxmemory-policy to noeviction.');
}

export async function checkDatabases(environment: Environment, check: Check): Promise<Reach> {
  const { DATABASE_URL, SOURCE_DATABASE_URL, QUEUE_DATABASE_URL, REDIS_URL } = environment;
  const reach = { db: false, source: false, migrated: false };

  await check('database', mendUrl('DATABASE_URL'), () => {
    if (!DATABASE_URL) return fail('DATABASE_URL is not set', 'Set it in the environment or in .env.');
    return using(DATABASE_URL, async (db) => {
      const verdict = await server(db);
      reach.db = true;
      return verdict;
    });
  });
  if (DATABASE_URL && reach.db) {
    await using(DATABASE_URL, async (db) => {
      await check('pgvector', 'Upgrade pgvector on the server.', () => pgvector(db));
      await check('tables', 'Connect as the role that owns the schema reembed.', async () => {
        const lacking = await lacksSchema(db, 'reembed');
        if (lacking) return lacking;
        try {
          await assertMigrated(db);
        } catch (error) {
          if (error instanceof UserError) return ok('not set up for this release yet; the next start does that');
          throw new Error(`they cannot be read: ${messageOf(error)}`);
        }
        reach.migrated = true;
        return ok('up to date');
      });
    });
  }

  reach.source = !SOURCE_DATABASE_URL
    ? reach.db
    : await check('source database', mendUrl('SOURCE_DATABASE_URL'), async () => {
        const { major, name, role } = await using(SOURCE_DATABASE_URL, describe);
        return ok(`Postgres ${major}, database ${name}, role ${role}`);
      });

  const queueUrl = QUEUE_DATABASE_URL ?? (reach.db ? DATABASE_URL : undefined);
  if (REDIS_URL)
    await check('queue', 'Check that Redis is running, and the host and password in REDIS_URL.', () =>
      redisQueue(REDIS_URL),
    );
  else
    await check('queue', mendUrl('QUEUE_DATABASE_URL'), () =>
      queueUrl ? using(queueUrl, postgresQueue) : skip('needs the database'),
    );
  return reach;
}
