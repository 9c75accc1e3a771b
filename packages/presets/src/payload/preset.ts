import { UserError } from '@reembed/core';
import { columnOf, configName } from '../catalog.ts';
import { ENTRY, type Preset } from '../layout.ts';
import { looksLikeProse } from '../names.ts';
import { ref } from '../parts.ts';

export const payload: Preset = {
  marker: 'payload_migrations',

  async layout(_site, main) {
    if (!columnOf(main, 'updated_at')) throw new UserError(`source.preset.table: "${main.name}" is not a collection`);
    return {
      joins: [],
      where: [
        ...(columnOf(main, '_status') ? [`${ENTRY}._status = 'published'`] : []),
        ...(columnOf(main, 'deleted_at') ? [`${ENTRY}.deleted_at is null`] : []),
      ],
      id: 'id',
      version: `${ENTRY}.updated_at`,
      parts: main.columns
        .filter(({ name, type }) => ['varchar', 'jsonb'].includes(type) && looksLikeProse(name))
        .map(({ name, type }) => ({ name, sql: ref(ENTRY, name), format: type === 'jsonb' ? 'json' : 'plain' })),
      privateFields: [],
    };
  },

  async contentTypes({ tables }) {
    return [...tables.values()]
      .filter((table) => columnOf(table, 'updated_at') && !/^(_|payload_)/.test(table.name) && !columnOf(table, 'hash'))
      .map((table) => ({ table: configName(table), contentType: table.name.replaceAll('_', '-'), related: [] }));
  },
};
