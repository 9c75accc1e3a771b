import { canonicalId, type LoadDocuments, type SourceConfig, UserError, valueAt } from '@reembed/core';
import { sumBy } from 'es-toolkit';
import pTimeout from 'p-timeout';
import { assemble } from './assemble.ts';
import { rowFromFields } from './fields.ts';
import type { Source } from './source.ts';
import { listUpstream } from './upstream.ts';

const LOAD_TIMEOUT = 60_000;

function sizeOf(value: unknown): number {
  return Buffer.byteLength(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
}

export function functionSource(config: SourceConfig, load: LoadDocuments): Source {
  const { list } = config;
  return {
    keyType: async () => 'text',
    readLimit: 100,
    list:
      list &&
      async function* () {
        for await (const page of listUpstream(list)) yield page.map(({ id }) => id);
      },
    async read(ids, prefixColumns) {
      const loaded = await pTimeout(Promise.resolve(load([...ids])), {
        milliseconds: LOAD_TIMEOUT,
        message: `source.load gave no answer in ${LOAD_TIMEOUT / 1000} s`,
      });
      // A forgotten `return` or a misnamed id must not read as "these documents are gone".
      if (!Array.isArray(loaded) || loaded.some((row) => (valueAt(row, config.id) ?? null) === null)) {
        throw new UserError(`source.load must return an array of rows, each with its "${config.id}"`);
      }
      const byId = Map.groupBy(loaded, (row) => canonicalId(valueAt(row, config.id), 'text'));
      return new Map(
        ids.map((id) => {
          const raw = (byId.get(id) ?? []).map((row) => rowFromFields(config, row, prefixColumns));
          return [
            id,
            assemble(
              config,
              raw,
              sumBy(
                raw.flatMap((row) => row.texts),
                sizeOf,
              ),
            ),
          ];
        }),
      );
    },
  };
}
