import { messageOf, UserError } from '@reembed/core';
import { isUnavailable, type Queryable, sql } from '@reembed/db';

export interface VectorExtension {
  /** Quoted. */
  schema: string;
  version: string;
}

export async function findExtension(db: Queryable): Promise<VectorExtension | undefined> {
  const [found] = await db.query<VectorExtension>(
    sql`select extnamespace::regnamespace::text as schema, extversion as version from pg_extension where extname = 'vector'`,
  );
  return found;
}

export async function ensureExtension(db: Queryable): Promise<VectorExtension> {
  const found = await findExtension(db);
  if (!found) {
    await db.query(sql`create extension if not exists vector`).catch((error: unknown) => {
      if (isUnavailable(error) && !/control file/.test(messageOf(error))) throw error;
      throw new UserError(
        `pgvector is not set up in this database (${messageOf(error)}). Install pgvector 0.8 or later on the server, and run CREATE EXTENSION vector as a superuser.`,
      );
    });
    return ensureExtension(db);
  }
  if (/^0\.[0-7]\./.test(found.version)) {
    throw new UserError(
      `pgvector is at ${found.version}. Install 0.8 or later, and run ALTER EXTENSION vector UPDATE.`,
    );
  }
  return found;
}
