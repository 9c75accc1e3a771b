import { confirm } from '@clack/prompts';
import { type ExportFile, openExport } from '@reembed/cms';
import { type CollectionConfig, plural, UserError } from '@reembed/core';
import { priceOf } from '@reembed/embedder';
import type { Runtime } from '@reembed/runtime';
import { collectionOf } from '@reembed/sync';
import { SingleBar } from 'cli-progress';
import { printable } from '../output.ts';
import { load } from './load.ts';
import { databaseTime, looksWrong, planPrune, prune } from './prune.ts';
import { belongsIn, Survey } from './survey.ts';

export interface ImportFlags {
  prune?: boolean;
  force?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

const count = (number: number) => number.toLocaleString('en');
const documents = (number: number) => plural(number, 'document');

/** Reads the file twice: once to check and price it, once to write. */
export async function runImport(runtime: Runtime, name: string, path: string, flags: ImportFlags): Promise<void> {
  const { db, config } = runtime;
  const { source, embedding } = collectionOf(runtime, name);
  if (!source.mirror)
    throw new UserError(`${name} is not a mirror. To index its source, run: reembed backfill ${name}`);
  const openedAt = await databaseTime(db);
  const file = await openExport(path, source);
  const belongs = belongsIn(config, name);

  const survey = new Survey(source.text);
  const ids = new Set<string>();
  for await (const document of withProgress('Checking', file)) {
    if (!belongs(document)) survey.unrouted++;
    else {
      survey.add(document);
      // A parser's string can be a slice that keeps a whole piece of the file in memory.
      if (flags.prune) ids.add(structuredClone(document.id));
    }
  }
  describe(survey, source, path);
  if (embedding) describeCost(survey.tokens, embedding);

  const version = Math.max(file.madeAt, survey.newest);
  const plan = flags.prune ? await planPrune(db, name, { ids, version, openedAt }) : undefined;
  if (plan?.newer) console.log(`Keeping ${documents(plan.newer)} newer than the file.`);
  if (plan) console.log(`To remove: ${documents(plan.missing.length)} that the file lacks.`);
  if (flags.dryRun) return;
  if (plan && looksWrong(plan) && !flags.force) {
    throw new UserError(
      `The file lacks ${count(plan.missing.length)} of the mirror's ${documents(plan.missing.length + plan.shared)}, so it may be partial or another site's. Nothing was changed. If it is right, add --force.`,
    );
  }
  if (!flags.yes && process.stdin.isTTY && (await confirm({ message: `Import into ${name}?` })) !== true) {
    throw new UserError('Nothing was imported.');
  }

  async function* routed() {
    for await (const document of withProgress('Importing', file)) if (belongs(document)) yield document;
  }
  await load(db, name, routed());
  const removed = plan ? `, and removed ${count(await prune(db, name, plan))}` : '';
  console.log(
    `Imported ${documents(survey.published)} into ${name}${removed}. Follow the workers with: reembed status`,
  );
}

async function* withProgress(label: string, file: ExportFile) {
  const bar = new SingleBar({ format: `${label} {bar} {percentage}% {eta_formatted}`, clearOnComplete: true });
  bar.start(file.bytes, 0);
  try {
    yield* file.read((bytes) => bar.update(bytes));
  } finally {
    bar.stop();
  }
}

function describe(survey: Survey, source: CollectionConfig['source'], path: string): void {
  const { published, hidden, withheld, unrouted, unreadable, withText } = survey;
  if (published + hidden + withheld === 0) {
    const cause = unrouted ? 'none of its types is routed to this collection' : 'it holds no documents';
    throw new UserError(`Cannot import ${path}: ${cause}.`);
  }
  if (published > 0 && withText === 0) {
    const wanted = source.text.map(({ column }) => column).join(', ');
    const cause =
      survey.firstFault ??
      `no document has text in ${wanted}. The first has ${survey.fieldNames?.slice(0, 30).join(', ')}`;
    throw new UserError(printable(`Cannot import ${path}: ${cause}.`));
  }
  console.log(`The file has ${documents(published)} to import.`);
  if (hidden) console.log(`Not public, so left out or removed: ${count(hidden)}.`);
  if (unrouted) console.log(`Of other types or collections: ${count(unrouted)}.`);
  if (withheld) {
    console.log(
      `Skipped, since the file has only their draft: ${count(withheld)}. From Contentful, export with --delivery-token.`,
    );
  }
  if (unreadable)
    console.log(printable(`Unreadable, so to be parked: ${count(unreadable)}, such as ${survey.firstFault}.`));
}

function describeCost(
  tokens: number,
  { model, price = priceOf(model) }: Exclude<CollectionConfig['embedding'], false>,
): void {
  const dollars = price === undefined ? '' : ` ($${((tokens * price) / 1e6).toFixed(4)})`;
  console.log(`Embedding takes about ${count(tokens)} tokens${dollars}, less any text that is already indexed.`);
}
