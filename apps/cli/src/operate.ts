import { confirm } from '@clack/prompts';
import { plural, UserError } from '@reembed/core';
import type { Buyer, Counts, Estimate, Report } from '@reembed/lifecycle';
import prettyBytes from 'pretty-bytes';
import { printable, printTable } from './output.ts';
import { roughly, startProgress } from './progress.ts';

export interface Flags {
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
}

const count = (number: number) => number.toLocaleString('en');

const COUNTED: Record<keyof Counts, string> = {
  missing: 'not indexed',
  stale: 'out of date',
  removed: 'gone from the source',
  damaged: 'changed by hand in the index',
  pending: 'waiting for a worker',
  parked: 'parked',
};

/** Throws unless the user says yes, or said so with --yes. */
export async function ask(question: string, { yes }: Flags): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY)
    throw new UserError('Nothing was changed, since there is no terminal to ask in. Add --yes.');
  if ((await confirm({ message: question, initialValue: false })) !== true) throw new UserError('Nothing was changed.');
}

/** Runs a command's work with a progress bar, and with the cost shown and agreed to before anything is spent. */
export async function operate<T>(flags: Flags, work: (buyer: Buyer) => Promise<T>): Promise<T> {
  const { stop, ...progress } = startProgress();
  async function approve(estimates: Estimate[]): Promise<boolean> {
    stop();
    for (const [at, estimate] of estimates.entries()) {
      if (at > 0) console.log('The live index is behind too, and the same jobs bring it up to date:');
      printEstimate(estimate);
    }
    if (flags.dryRun) return false;
    if (estimates.some(({ documents }) => documents > 0)) await ask('Go ahead?', flags);
    return true;
  }
  try {
    return await work({ ...progress, force: flags.force, approve });
  } finally {
    stop();
  }
}

function describeCounts(counts: Counts): string {
  return Object.entries(COUNTED)
    .map(([key, label]) => ({ label, number: counts[key as keyof Counts] }))
    .flatMap(({ label, number }) => (number ? `${count(number)} ${label}` : []))
    .join(', ');
}

function describeCost(dollars: number | null): string {
  if (dollars === null) return 'unknown; set embedding.price';
  if (dollars === 0) return '$0';
  return dollars < 0.0001 ? 'under $0.0001' : `about $${dollars.toFixed(dollars < 1 ? 4 : 2)}`;
}

function printEstimate(estimate: Estimate): void {
  const { model, documents, counts, chunks, tokens, dollars, tokensPerMinute } = estimate;
  const time = roughly(estimate.milliseconds);
  const rows = {
    Model: model ?? 'none',
    Documents: documents ? `${count(documents)} (${describeCounts(counts)})` : '0',
    Chunks: count(chunks),
    Tokens: `about ${count(tokens)}`,
    Cost: describeCost(dollars),
    Time: `about ${time}${tokensPerMinute ? `, at ${count(tokensPerMinute)} tokens a minute` : ', if the model keeps up'}`,
    Disk: `about ${prettyBytes(estimate.diskBytes)}`,
    'Index memory': `about ${prettyBytes(estimate.memoryBytes)}`,
  };
  for (const [name, value] of Object.entries(rows)) console.log(`${`${name}:`.padEnd(14)}${printable(value)}`);
}

/** Prints how the index compares, and sets the exit code. A dry run has no report. */
export function conclude(report: Report | undefined): void {
  if (!report) return;
  const { collection, matches, checked, counts, unusable, examples, upstream, upstreamUnchecked } = report;
  if (matches) console.log(`${collection} matches its source: ${plural(checked, 'document')} compared.`);
  else process.exitCode = 1;

  if (examples.length) {
    console.log(`${collection} differs from its source: ${describeCounts(counts)}.`);
    printTable(
      ['id', 'problem'],
      examples.map(({ id, kind, state }) => [id, COUNTED[kind] + (state === 'drift' ? '' : `, ${COUNTED[state]}`)]),
    );
  }
  if (counts.parked) console.log('`reembed status` says why documents are parked.');
  if (unusable) console.log(`${plural(unusable, 'row')} cannot be indexed: the key is empty or too long.`);
  if (upstream?.gone)
    console.log(
      `${plural(upstream.gone, 'mirrored document is', 'mirrored documents are')} no longer published upstream.`,
    );
  if (upstream?.behind) {
    console.log(
      `${plural(upstream.behind, 'document is', 'documents are')} newer upstream than in the mirror. Save each again, or run \`reembed import\`.`,
    );
  }
  if (upstream?.examples.length) console.log(`Among them: ${printable(upstream.examples.join(', '))}`);
  if (upstreamUnchecked) {
    console.log(`It did not check upstream for documents that no webhook named: ${collection} has no source.list.`);
  }
}
