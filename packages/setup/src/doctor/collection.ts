import { type CollectionConfig, plural, type SourceConfig, valueAt } from '@reembed/core';
import { type Queryable, sql } from '@reembed/db';
import type { Runtime } from '@reembed/runtime';
import { column, describeRelation, listUpstream, type Relation, type Source, spellKey } from '@reembed/sources';
import { cut, prefixOf } from '@reembed/sync';
import { isSecret, mayBeProse } from '../inspect/names.ts';
import { prefixColumns } from '../inspect/prefix.ts';
import { classify, stemOf } from '../inspect/text.ts';
import type { Reach } from './databases.ts';
import { type Check, fail, ok, skip, type Verdict, warn } from './finding.ts';
import { keyIndex, unindexedColumns, visibility } from './sql-source.ts';

const CHUNKS_SHOWN = 3;
/** A few, in case the first are empty. */
const SAMPLES = 5;

type Collection = CollectionConfig & { name: string; reader: Source };

const excerpt = (text: string) =>
  (text.length > 110 ? `${text.slice(0, 70)} … ${text.slice(-35)}` : text).toWellFormed();

async function firstPage<T>(pages: AsyncIterable<T[]> | undefined): Promise<T[]> {
  for await (const page of pages ?? []) return page.slice(0, SAMPLES);
  return [];
}

async function sample(collection: Collection, ids: string[]): Promise<Verdict> {
  const documents = [...(await collection.reader.read(ids, prefixColumns(collection)))];
  const [id, document] = documents.find(([, { rows }]) => rows.length) ?? [];
  const row = document?.rows[0];
  if (!row) return warn(`the first documents (${ids.join(', ')}) give no text`, 'Check the names in source.text.');
  if (document.fault)
    return fail(
      `document ${id} cannot be read: ${document.fault.reason}`,
      'Check source.text, its formats and source.variant.',
    );

  const prefix = prefixOf(collection, row);
  const chunks = await cut(collection, row.text, prefix, []);
  if (!collection.chunking && chunks.length > 1)
    return fail(`document ${id} is longer than embedding.maxInputTokens`, 'Turn chunking on.');
  const shown = chunks.slice(0, CHUNKS_SHOWN).map((chunk) => `[${chunk.length}] ${excerpt(prefix + chunk)}`);
  const label = row.variant ? `${id} (${row.variant})` : id;
  return ok(
    `document ${label} has ${plural(row.text.length, 'character')} in ${plural(chunks.length, 'chunk')}`,
    shown,
  );
}

function coverage({ text, metadata }: SourceConfig, unindexed: string[]): Verdict[] {
  const secrets = [...text.map((entry) => entry.column), ...metadata].filter(isSecret);
  return [
    unindexed.length
      ? warn(`text that is not indexed: ${unindexed.join(', ')}`, 'Add to source.text what readers should find.')
      : ok(`indexes ${text.map((entry) => entry.column).join(', ')}`),
    ...secrets.map((name) =>
      warn(`${name} is named like a secret, and searches return it`, 'Take it out of the source.'),
    ),
  ];
}

async function checkSql(db: Runtime['sourceDb'], collection: Collection, check: Check): Promise<void> {
  const { name, source } = collection;
  const fix = `Mend collections.${name}.source, or grant the role SELECT on its tables.`;
  let described: Relation | undefined;
  await check(`${name} source`, fix, async () => {
    described = await describeRelation(db, name, source, prefixColumns(collection));
    return [
      ok(`${source.table ?? source.preset?.table ?? 'the query'} can be read`),
      ...(await visibility(db, source)),
    ];
  });
  const relation = described;
  if (!relation) return;

  await check(`${name} key`, fix, () => keyIndex(db, source, relation));
  await check(`${name} fields`, fix, async () =>
    coverage(relation.config, await unindexedColumns(db, source, relation)),
  );
  await check(`${name} sample`, fix, async () => {
    const key = column(relation.config.id);
    const rows = await db.query<{ id: string }>(
      sql`select ${key}::text as id from ${relation.from} where ${key} is not null limit ${SAMPLES}::int`,
    );
    if (rows.length === 0) return warn('the source gives no row', 'Publish a document, or check source.where.');
    return sample(
      collection,
      rows.map(({ id }) => spellKey(id, relation.keyType)),
    );
  });
}

/** Compares the config's names with the fields that the CMS has sent. */
async function mirrorFields(db: Queryable, { name, source }: Collection): Promise<Verdict[]> {
  const stored = await db.query<{ fields: Record<string, unknown> }>(
    sql`select rows -> 0 -> 'fields' as fields from reembed.mirror
        where collection = ${name}::text and rows <> '[]' and bytes < 1000000 limit 20`,
  );
  if (stored.length === 0) return [];
  const valuesOf = (path: string) =>
    stored.flatMap(({ fields }) => (valueAt(fields, path) ? [valueAt(fields, path)] : []));
  const named = source.text.map((entry) => entry.column);
  const used = new Set(named.map((path) => stemOf(path.replace(/^fields\./, ''))));
  // Ghost sends one text in several forms.
  const forms = ['html', 'plaintext', 'lexical', 'mobiledoc', 'excerpt'];
  if (used.has('html') || used.has('plaintext')) for (const form of forms) used.add(form);

  const present = [...new Set(stored.flatMap(({ fields }) => Object.keys(fields)))];
  const unindexed = present.filter(
    (key) => mayBeProse(key) && !used.has(stemOf(key)) && valuesOf(key).length && classify(key, valuesOf(key)).isProse,
  );
  const absent = named.filter((path) => valuesOf(path).length === 0);
  return [
    ...absent.map((path) =>
      warn(`none of ${plural(stored.length, 'stored document')} has ${path}`, `Name one of ${present.join(', ')}.`),
    ),
    ...coverage(source, unindexed),
  ];
}

export async function checkCollection(
  runtime: Runtime,
  collection: Collection,
  reach: Reach,
  check: Check,
): Promise<void> {
  const { name, source, reader } = collection;
  if (!source.mirror && !source.load) {
    if (reach.source) await checkSql(runtime.sourceDb, collection, check);
    else await check(`${name} source`, '', () => skip('needs its database'));
    return;
  }

  const lists = await check(
    `${name} list`,
    'Check source.list: install the SDK that it imports, and set its variables.',
    async () => {
      if (!source.list)
        return warn('there is none, so a removal whose webhook is lost stays searchable', 'Give source.list.');
      const listed = await firstPage(listUpstream(source.list));
      return listed.length
        ? ok('it lists documents')
        : warn('it lists no document', 'Check its content types and its token.');
    },
  );
  if (source.load && !(lists && source.list)) return;
  await check(`${name} sample`, `Mend collections.${name}.source.`, async () => {
    const ids = source.load || reach.migrated ? await firstPage(reader.list?.()) : [];
    if (ids.length) return sample(collection, ids);
    if (source.load) return [];
    return reach.db
      ? warn('the mirror is empty', `Publish a document, or run \`reembed import ${name} FILE\`.`)
      : skip('needs the database');
  });
  if (source.mirror && reach.migrated) await check(`${name} fields`, '', () => mirrorFields(runtime.db, collection));
}
