import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { printJson } from '../output.ts';

interface VerifyFlags {
  repair?: boolean;
  force?: boolean;
  wait: string;
  json?: boolean;
}

export const verifyCommand = new Command('verify')
  .description('compare the index with the source, and exit 1 if they differ')
  .argument('<collection>')
  .option('--repair', 'mend what differs, paying only for changed chunks')
  .option('--force', 'repair even if that removes or re-embeds a large share of the collection')
  .option('--wait <duration>', 'without --repair, how long edits that are on their way may take', '60s')
  .option('--json', 'print JSON')
  .addHelpText('after', '\nExample:\n  reembed verify articles --repair')
  .action((name: string, flags: VerifyFlags, command: Command) => {
    if (flags.force && !flags.repair) command.error('error: --force applies only with --repair');
    return withRuntime(command, async (runtime) => {
      const [{ repair, verify }, { conclude, operate }, { duration, parseOrExplain, plural }] = await Promise.all([
        import('@reembed/lifecycle'),
        import('../operate.ts'),
        import('@reembed/core'),
      ]);
      const wait = parseOrExplain(duration, flags.wait, '--wait');
      const report = await operate(flags, (operator) =>
        flags.repair ? repair(runtime, name, operator) : verify(runtime, name, { ...operator, wait }),
      );
      if (!report.matches) process.exitCode = 1;
      if (flags.json) return printJson(report);

      if (report.mended) console.log(`Sent ${plural(report.mended, 'document')} for repair.`);
      conclude(report);
      const { missing, stale, removed, damaged } = report.counts;
      if (!flags.repair && (missing || stale || removed || damaged || report.upstream?.gone)) {
        const remedy = missing > report.checked / 2 ? `backfill ${name}` : `verify ${name} --repair`;
        console.log(`To mend it, run: reembed ${remedy}`);
      }
    });
  });
