import { collectionOf, type Pipeline } from '@reembed/sync';
import { liveIndex } from '@reembed/vectors';
import type { Scope } from './examine.ts';

export async function liveScope(pipeline: Pipeline, name: string): Promise<Scope> {
  return { pipeline, collection: collectionOf(pipeline, name), index: await liveIndex(pipeline.db, name) };
}
