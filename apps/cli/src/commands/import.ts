import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import type { ImportFlags } from '../import/run.ts';

export const importCommand = new Command('import')
  .description('load existing content into a mirror')
  .argument('<collection>', 'one whose source is { mirror: true }')
  .argument('<file>', 'a Contentful, Sanity or Ghost export, or JSON Lines; gzipped or not')
  .option('--prune', 'remove the documents that the file lacks')
  .option('--force', 'prune even if the file lacks most of the mirror')
  .option('--dry-run', 'check the file and show the cost, but import nothing')
  .option('-y, --yes', 'do not ask first (with no terminal, it never asks)')
  .addHelpText(
    'after',
    `
The whole file is checked before anything is written. Workers then index the documents.

Examples:
  reembed import posts ghost-export.json
  reembed import articles production.tar.gz --prune`,
  )
  .action((name: string, path: string, flags: ImportFlags, command: Command) =>
    withRuntime(command, async (runtime) => {
      const { runImport } = await import('../import/run.ts');
      await runImport(runtime, name, path, flags);
    }),
  );
