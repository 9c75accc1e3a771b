import type { IndexSettings } from '@reembed/vectors';

export function prefixColumns({ chunking }: IndexSettings): string[] {
  return chunking === false || chunking.prefix === undefined ? [] : [chunking.prefix];
}
