import { Command } from 'commander';
import { configPathOf } from '../context.ts';

export const demoCommand = new Command('demo')
  .description('try the whole pipeline in memory, with no key, server or Docker')
  .argument('[folder]', 'a folder of Markdown, whose file saves are the edits (default: a sample CMS)')
  .option('--live', 'embed with your provider, not the local stand-in')
  .addHelpText(
    'after',
    '\nIt listens on 127.0.0.1 at PORT (4680), and never touches DATABASE_URL.\n\nExample:\n  reembed demo ./docs',
  )
  .action(async (folder: string | undefined, { live = false }: { live?: boolean }, command: Command) => {
    const { runDemo } = await import('../demo.ts');
    await runDemo({ folder, live, configPath: configPathOf(command) });
  });
