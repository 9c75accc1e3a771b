import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { mapValues } from 'es-toolkit';
import { bundleCli } from '../harness/processes.ts';
import { MUTANTS, removeSafeguard } from './mutants.ts';
import { runChaos } from './run.ts';
import { QUEUES } from './world.ts';

const options = new Command('pnpm chaos')
  .description('Edit documents while real processes and servers fail, then check the index. Exits 1 on a violation.')
  .option('--seed <number>', 'fixes the edits and the order of faults', Number, 1)
  .option('--edits <number>', 'at least this many, shared among the queues', Number, 100_000)
  .option('--faults <number>', 'at least this many, shared among the queues', Number, 100)
  .option('--per-second <number>', 'edits to attempt each second', Number, 250)
  .option('--gap <milliseconds>', 'between the starts of faults', Number, 3000)
  .addOption(new Option('--queues <names...>', 'a run for each').choices(QUEUES).default(QUEUES))
  .addOption(new Option('--without <safeguard>', 'take it out, to see the checker fail').choices(Object.keys(MUTANTS)))
  .parse()
  .opts();

const cli = await bundleCli(`chaos-${options.without ?? options.seed}`);
if (options.without) removeSafeguard(cli, options.without);
const queues = options.without ? options.queues.slice(0, 1) : options.queues;

const figures = {};
for (const queue of queues) {
  const logFile = join(dirname(cli), `${queue}.log`);
  const { violations, struck, ...result } = await runChaos({
    ...options,
    cli,
    queue,
    seed: `${options.seed} ${queue}`,
    edits: options.edits / queues.length,
    faults: options.faults / queues.length,
    only: MUTANTS[options.without]?.faults,
    logFile,
    report: (line) => console.error(`${queue}: ${line}`),
  });
  figures[queue] = result.figures;
  console.log(queue, struck, `logs: ${logFile}`);
  if (Object.keys(violations).length === 0) continue;
  console.log(
    'VIOLATIONS',
    mapValues(violations, (cases) => ({ count: cases.length, first: cases.slice(0, 5) })),
  );
  process.exitCode = 1;
}
console.table(figures);
console.log(process.exitCode ? 'FAILED' : 'No violations.');
