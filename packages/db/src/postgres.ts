import type { SQL } from 'drizzle-orm';
import postgres from 'postgres';
import { compile, type Database, type Queryable, type QueryOptions } from './database.ts';

export const APPLICATION_NAME = 'reembed';

export interface PoolOptions {
  size: number;
  /** Milliseconds before a statement is cancelled. A server that ignores the cancel loses its connection. */
  timeout: number;
  /** Seconds before an unused connection is closed. */
  idleTimeout?: number;
}

const INT8 = 20;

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

export function connectPostgres(url: string, { size, timeout, idleTimeout = 30 }: PoolOptions): PostgresDatabase {
  const client = postgres(url, {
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

  // Named statements do not survive a transaction pooler, which gives itself away with a made-up process id.
  let direct: boolean | undefined;
  async function isDirect(): Promise<boolean> {
    const answer = await within(timeout, client.unsafe('select pg_backend_pid() as pid'));
    return answer.state.pid === answer[0]?.pid;
  }

  const queryable = (connection: Pick<typeof client, 'unsafe'>): Queryable => ({
    async query<Row extends object>(statement: SQL, options?: QueryOptions) {
      direct ??= await isDirect();
      const { sql: text, params } = compile(statement);
      const query = connection.unsafe<Row[]>(text, params as postgres.ParameterOrJSON<never>[], { prepare: direct });
      return within(options?.timeout ?? timeout, query);
    },
  });

  return {
    ...queryable(client),
    isDirect,
    async transaction<T>(work: (transaction: Queryable) => Promise<T>) {
      direct ??= await isDirect();
      return (await client.begin((connection) => work(queryable(connection)))) as T;
    },
    close: () => client.end({ timeout: 1 }),
  };
}
