import type { SQL } from 'drizzle-orm';
import postgres from 'postgres';
import { compile, type Database, type Queryable, type QueryOptions } from './database.ts';
import { wasNeverSent, wasUnanswered } from './errors.ts';

export const APPLICATION_NAME = 'reembed';

export interface PoolOptions {
  size: number;
  /** Milliseconds before a statement is cancelled. A server that ignores the cancel loses its connection. */
  timeout: number;
  /** Seconds before an unused connection is closed. */
  idleTimeout?: number;
}

const INT8 = 20;
/** A project's DATABASE_URL often has Prisma's own parameters, which the driver would pass to Postgres as settings. */
const PRISMA_PARAMETERS =
  /(?<=[?&])(schema|pgbouncer|connection_limit|pool_timeout|socket_timeout|statement_cache_size)=[^&]*&?/g;

async function within<T>(timeout: number, query: Promise<T> & { cancel(): unknown }): Promise<T> {
  const timer = Number.isFinite(timeout) ? setTimeout(() => query.cancel(), timeout) : undefined;
  try {
    return await query;
  } finally {
    clearTimeout(timer);
  }
}

export interface PostgresDatabase extends Database {
  /** False behind a connection pooler. */
  isDirect(): Promise<boolean>;
}

function openClient(url: string, { size, idleTimeout = 30 }: PoolOptions) {
  return postgres(url.replace(PRISMA_PARAMETERS, ''), {
    max: size,
    // A pipelined statement would wait behind another's lock, and some poolers hang on it.
    max_pipeline: 1,
    connect_timeout: 5,
    cancel_timeout: 2,
    idle_timeout: idleTimeout,
    keep_alive: 10,
    backoff: () => 0.25,
    onnotice: () => {},
    connection: { application_name: APPLICATION_NAME },
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
  });
}

type Client = ReturnType<typeof openClient>;

export function connectPostgres(url: string, options: PoolOptions): PostgresDatabase {
  const { timeout } = options;
  let pool = { client: openClient(url, options), inUse: 0 };
  let closed = false;

  /**
   * Starts a new pool once the route of the old one has gone silent, as after a failover. Otherwise each idle
   * connection would cost a timeout, and one that is being closed would keep its place for as long as TCP retries.
   */
  async function withClient<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const used = pool;
    used.inUse++;
    try {
      return await work(used.client);
    } catch (error) {
      const noneWorks = wasNeverSent(error) && used.client.stats.waiting >= used.inUse - 1;
      if (used === pool && !closed && (wasUnanswered(error) || noneWorks)) {
        pool = { client: openClient(url, options), inUse: 0 };
        void used.client.end({ timeout: 1 });
      }
      throw error;
    } finally {
      used.inUse--;
    }
  }

  // Named statements do not survive a transaction pooler, which gives itself away with a made-up process id.
  let direct: boolean | undefined;
  async function isDirect(): Promise<boolean> {
    const answer = await withClient((client) => within(timeout, client.unsafe('select pg_backend_pid() as pid')));
    return answer.state.pid === answer[0]?.pid;
  }

  function run<Row extends object>(connection: Pick<Client, 'unsafe'>, statement: SQL, own?: QueryOptions) {
    const { sql: text, params } = compile(statement);
    const query = connection.unsafe<Row[]>(text, params as postgres.ParameterOrJSON<never>[], { prepare: direct });
    return within<Row[]>(own?.timeout ?? timeout, query);
  }

  return {
    isDirect,
    async query<Row extends object>(statement: SQL, own?: QueryOptions) {
      direct ??= await isDirect();
      return withClient((client) => run<Row>(client, statement, own));
    },
    async transaction<T>(work: (transaction: Queryable) => Promise<T>) {
      direct ??= await isDirect();
      return withClient(
        async (client) =>
          (await client.begin((connection) =>
            work({ query: (statement, own) => run(connection, statement, own) }),
          )) as T,
      );
    },
    close() {
      closed = true;
      return pool.client.end({ timeout: 1 });
    },
  };
}
