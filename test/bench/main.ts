import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { Argument, program } from 'commander';
import { measureChunking } from './chunking.ts';
import { commands } from './commands.ts';
import { dashboard } from './dashboard.ts';
import { flushMilliseconds } from './disk.ts';
import { fleet } from './fleet.ts';
import { graph } from './graph.ts';
import { backfill, edits, latency } from './indexing.ts';
import { printResults, rounded } from './measure.ts';
import { bursts, revisions } from './replay.ts';
import { openRig } from './rig.ts';
import { search } from './search.ts';
import { soak } from './soak.ts';
import { backlog, durableWebhooks, webhooks } from './webhooks.ts';

const chunking = async () => (await measureChunking()).map((row) => ({ ...row, target: 1 }));
const USUAL = { webhooks, durable: durableWebhooks, backlog, edits, latency, chunking, search, backfill, fleet };
const ON_TRACES = { bursts, revisions };
const ALL = { ...USUAL, ...ON_TRACES, commands, dashboard, graph, soak };

program
  .description('Runs Reembed and its peers side by side, on a private Postgres and Redis.')
  .addArgument(new Argument('[rows...]').choices(Object.keys(ALL)).default(Object.keys(USUAL)))
  .option('--rounds <count>', 'of backfill and fleet, which take minutes each', Number, 3)
  .option('--scale <factor>', 'the size of the corpus for edits, backfill, search and soak', Number, 1)
  .option('--minutes <count>', 'of soak', Number, 20)
  .option('--traces <folder>', 'holds bursts.jsonl.gz and revisions.jsonl.gz')
  .action(async (rows, options) => {
    if (rows.some((row) => row in ON_TRACES) && !options.traces) program.error('bursts and revisions need --traces');
    await using rig = await openRig();
    console.log(
      `${cpus().length} cores (${process.arch}), Node.js ${process.version}, ${rounded(flushMilliseconds())} ms a flush`,
    );
    for (const row of rows) printResults(await ALL[row](rig, options));
    rmSync(dirname(rig.cli), { recursive: true });
  });
await program.parseAsync();
