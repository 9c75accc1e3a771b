import type { TraceOptions } from '@reembed/simulator';
import { Command, Option } from 'commander';
import { printJson } from '../output.ts';

interface Flags extends TraceOptions {
  ttl?: string;
  quiet?: string;
  maxWait?: string;
  batch?: number;
  onInsert?: boolean;
  json?: boolean;
  size?: number;
  overlap?: number;
  price?: number;
  seed: number;
}

/** A trace that lies wholly in this range is 2001 to 2096 in seconds, but January 1970 in milliseconds. */
const EPOCH_SECONDS = [1e9, 4e9] as const;

export const simulateCommand = new Command('simulate')
  .description('replay a trace of saves, to see what each window would cost in calls and in delay')
  .argument('[trace]', 'JSON Lines or CSV, gzipped or not; - for standard input (default: a synthetic hour)')
  .addOption(new Option('--ttl <duration>', 'a fixed window, such as 60s').conflicts(['quiet', 'maxWait']))
  .option('--quiet <duration>', 'read a document once it has been left alone this long')
  .option('--max-wait <duration>', 'or this long after its first save')
  .addOption(
    new Option('--batch <events>', 'drop repeats within each batch of this many events')
      .argParser(Number)
      .conflicts(['ttl', 'quiet', 'maxWait']),
  )
  .option('--on-insert', "read at a burst's first save instead of after its last")
  .option('--json', 'print JSON, with durations in milliseconds')
  .option('--size <characters>', "the chunker's size", Number)
  .option('--overlap <characters>', "the chunker's overlap", Number)
  .option('--price <dollars>', "for a million tokens (default: text-embedding-3-small's)", Number)
  .option('--time-field <name>', 'the key or column that holds the time')
  .option('--id-field <name>', "the key or column that holds the document's id")
  .addOption(new Option('--time-unit <unit>', 'of times that are numbers (default: ms)').choices(['s', 'ms', 'us']))
  .option('--seed <integer>', 'for the synthetic trace', Number, 1)
  .addHelpText(
    'after',
    `
A trace has one save a line. Add "text" to see tokens and dollars:
  {"t": "2026-03-01T09:30:00Z", "doc": "42", "text": "The whole document"}

Examples:
  reembed simulate saves.csv
  reembed simulate saves.jsonl.gz --quiet 10s --max-wait 2m --json`,
  )
  .action(run);

async function run(path: string | undefined, flags: Flags): Promise<void> {
  const { formatReport, isSetting, STRATEGIES, simulate, syntheticTrace, withDollars, withTrace } = await import(
    '@reembed/simulator'
  );
  const { policy, chunking, price } = await settingsFrom(flags);
  const chosen = { ...(flags.batch ? { batch: flags.batch } : policy), ...(flags.onInsert && { onInsert: true }) };
  const alone = flags.ttl || flags.quiet || flags.maxWait || flags.batch || flags.onInsert;
  const strategies = alone ? [chosen] : STRATEGIES;

  const simulation =
    path === undefined
      ? await simulate([syntheticTrace(flags.seed)], strategies, chunking)
      : await withTrace(path, flags, (trace) => simulate(trace, strategies, chunking));
  if (!flags.timeUnit && simulation.start > EPOCH_SECONDS[0] && simulation.end < EPOCH_SECONDS[1]) {
    console.error('These times look like seconds, but were read as milliseconds. If so, add --time-unit s.');
  }

  if (flags.json) {
    const outcomes = simulation.strategies.map((outcome) => withDollars(outcome, price));
    // With no strategy asked for, the top level describes the service's default.
    const main = outcomes.find(({ strategy }) => alone || isSetting(strategy, policy));
    const baseline = simulation.baseline && withDollars(simulation.baseline, price);
    printJson({ ...main, ...simulation, baseline, strategies: outcomes });
    return;
  }
  if (path === undefined) console.log(`No trace was given, so this one is synthetic (seed ${flags.seed}).`);
  console.log(formatReport(simulation, price));
}

/** The flags go through the config's own schema, so they get the service's defaults and limits. */
async function settingsFrom({ ttl, quiet, maxWait, size, overlap, price, batch, seed }: Flags) {
  const [{ collectionSchema, parseOrExplain }, { priceOf }, { z }] = await Promise.all([
    import('@reembed/core'),
    import('@reembed/embedder'),
    import('zod'),
  ]);
  parseOrExplain(z.object({ batch: z.int().positive().optional(), seed: z.int() }), { batch, seed }, 'An option');
  const { debounce, chunking, embedding } = parseOrExplain(
    collectionSchema,
    {
      source: { mirror: true, text: 'text' },
      debounce: { ttl, quiet, maxWait },
      chunking: { size, overlap },
      embedding: { price },
    },
    'An option',
  );
  if (!chunking || !embedding) throw new Error('Chunking and embedding were both asked for.');
  return {
    policy: { quiet: debounce.quiet, maxWait: debounce.maxWait },
    chunking,
    price: embedding.price ?? priceOf(embedding.model) ?? 0,
  };
}
