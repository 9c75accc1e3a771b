import type { PGlite, Transaction } from '@electric-sql/pglite';
import type { SQL } from 'drizzle-orm';
import { compile, type Database, type Queryable } from './database.ts';

export interface EmbeddedDatabase extends Database {
  pglite: PGlite;
}

/** Postgres with pgvector, in this process and in memory. */
export async function openEmbedded(): Promise<EmbeddedDatabase> {
  const [{ PGlite }, { vector }] = await Promise.all([
    import('@electric-sql/pglite'),
    import('@electric-sql/pglite-pgvector'),
  ]);
  const pglite = await PGlite.create({ extensions: { vector } });

  const queryable = (connection: Pick<Transaction, 'query'>): Queryable => ({
    async query<Row extends object>(statement: SQL) {
      const { sql: text, params } = compile(statement);
      return (await connection.query<Row>(text, params)).rows;
    },
  });

  return {
    pglite,
    ...queryable(pglite),
    transaction: (work) => pglite.transaction((connection) => work(queryable(connection))),
    close: () => pglite.close(),
  };
}
