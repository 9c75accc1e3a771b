import { type ChunkingConfig, type CollectionConfig, type EmbeddingConfig, UserError } from '@reembed/core';
import { type Queryable, type SQL, sql } from '@reembed/db';

export interface IndexSettings {
  embedding: EmbeddingConfig | false;
  chunking: ChunkingConfig | false;
}

/** One generation of a collection's index. Workers follow its stored settings, never their own config. */
export interface Index extends IndexSettings {
  id: number;
  collection: string;
  /** Edits flow to a live and a building index. A retired one only loses what is removed. */
  state: 'live' | 'building' | 'retired';
  requiresTenant: boolean;
  /** The quoted schema that holds pgvector. */
  vectorSchema: string;
}

export function settingsOf({ embedding, chunking }: CollectionConfig | IndexSettings): IndexSettings {
  return { embedding, chunking };
}

/** The settings that make vectors incomparable, or chunks different, and whose values differ. */
export function differences(a: IndexSettings, b: IndexSettings): string[] {
  const identity = ({ embedding, chunking }: IndexSettings): Record<string, unknown> => ({
    ...Object.fromEntries(
      (['model', 'dimensions', 'baseUrl', 'documentPrefix', 'queryPrefix'] as const).map((key) => [
        `embedding.${key}`,
        embedding ? embedding[key] : false,
      ]),
    ),
    ...Object.fromEntries(
      (['size', 'overlap', 'prefix'] as const).map((key) => [`chunking.${key}`, chunking ? chunking[key] : false]),
    ),
  });
  const other = identity(b);
  return Object.entries(identity(a)).flatMap(([key, value]) => (value === other[key] ? [] : key));
}

/** Of one collection or of all, newest first. */
export function listIndexes(db: Queryable, collection?: string): Promise<Index[]> {
  return db.query<Index>(
    sql`select id, collection, state, settings->'embedding' as embedding, settings->'chunking' as chunking,
          requires_tenant as "requiresTenant",
          (select extnamespace::regnamespace::text from pg_extension where extname = 'vector') as "vectorSchema"
        from reembed.indexes where ${collection === undefined ? sql`true` : sql`collection = ${collection}::text`}
        order by id desc`,
  );
}

export function liveAmong(indexes: Index[], collection: string): Index {
  const live = indexes.find((index) => index.collection === collection && index.state === 'live');
  if (!live) throw new UserError(`${collection} has no index yet. Run \`reembed migrate\`.`);
  return live;
}

export async function liveIndex(db: Queryable, collection: string): Promise<Index> {
  return liveAmong(await listIndexes(db, collection), collection);
}

/** The SQL names that belong to an index. */
export function namesOf({ id, vectorSchema }: Pick<Index, 'id' | 'vectorSchema'>) {
  const own = (name: string): SQL => sql.raw(`reembed.${name}_${id}`);
  return {
    documents: own('documents'),
    chunks: own('chunks'),
    paid: own('paid'),
    search: own('search'),
    hybrid: own('hybrid'),
    halfvec: sql.raw(`${vectorSchema}.halfvec`),
    distance: sql.raw(`operator(${vectorSchema}.<=>)`),
  };
}
