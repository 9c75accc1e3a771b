import { messageOf, sourceSchema, UserError } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import type { DetectedCms } from '@reembed/presets';
import { describeRelation } from '@reembed/sources';
import { difference } from 'es-toolkit';
import { mayHoldContent } from '../inspect/names.ts';
import type { Ask } from './ask.ts';
import { assertNoSecret, assertUnused, parseField, textEntry } from './fields.ts';
import { collectionName, type InitOptions, type Plan } from './plan.ts';

/** A collection for each content type that its preset can read. With none, the notes say what the CMS must do first. */
export async function planPreset(db: Queryable, detected: DetectedCms, options: InitOptions, ask: Ask): Promise<Plan> {
  const { cms, contentTypes } = detected;
  const { id, variant, versionColumn, where, tenant, metadata } = options;
  assertUnused({ id, variant, 'version-column': versionColumn }, `the ${cms} preset knows its own`);
  const text = options.text?.map(parseField);
  assertNoSecret([...(text ?? []).map(({ column }) => column), ...(metadata ?? [])]);

  const named = (options.table ?? options.type)?.map((given) => {
    const found = contentTypes.find(({ table, contentType }) =>
      [table, `public.${table}`, contentType].includes(given),
    );
    if (found) return found;
    const known = contentTypes.map(({ table }) => table).join(', ');
    throw new UserError(`${cms} has no content type ${given}. It has ${known}. For another table, add --cms generic.`);
  });
  if (contentTypes.length === 0) throw new UserError(`This is ${cms}'s database, but it has no content type yet.`);
  const choices = contentTypes.map((value) => ({ value, label: value.table }));
  const proposal = contentTypes.filter(({ table }) => mayHoldContent(table));
  const chosen = named ?? (await ask.some(`This is ${cms}'s database. Which content types?`, choices, proposal));
  if (chosen.length > 1)
    assertUnused({ name: options.name }, 'there are several content types; choose one with --table');

  const collections: Plan['collections'] = new Map();
  const routes = new Map<string, (string | object)[]>();
  const passedOver = named || ask.isInteractive ? [] : difference(contentTypes, proposal);
  const notes = passedOver.map(({ table }) => `${table} is left out, since it may not be public. --table takes it in.`);
  for (const { table, contentType, related } of chosen) {
    const collection = options.name ?? collectionName(table, collections);
    const source = { preset: { cms, table }, text: text?.map(textEntry), metadata, where, tenant };
    try {
      await describeRelation(db, collection, sourceSchema.parse(source), []);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push(`${table} is left out. ${messageOf(error).replace(/^collections\.[\w-]+\.source: /, '')}`);
      continue;
    }
    collections.set(collection, { source });
    routes.getOrInsert(contentType, []).push(collection);
    for (const { contentType: type, lookup } of related) routes.getOrInsert(type, []).push({ collection, lookup });
  }

  return {
    sender: cms,
    collections,
    routing: {
      routes: Object.fromEntries([...routes].map(([type, list]) => [type, list.length > 1 ? list : list[0]])),
    },
    contentTypes: collections.size ? [...routes.keys()] : chosen.map(({ contentType }) => contentType),
    notes,
    after: [...collections.keys()].map((name) => `reembed backfill ${name}`),
  };
}
