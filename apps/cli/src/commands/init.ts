import type { InitOptions } from '@reembed/setup/init';
import { Command } from 'commander';
import { configPathOf } from '../context.ts';

const list = (text: string, before: string[] = []) => [...before, ...text.split(/ *, */).filter(Boolean)];

export const initCommand = new Command('init')
  .description('inspect the database, and write a config and an .env with fresh secrets')
  .option('-y, --yes', 'ask nothing, and take each proposal (the default with no terminal)')
  .option('--database-url <url>', 'Postgres (default: DATABASE_URL)')
  .option('--cms <sender>', 'a CMS or sender, such as ghost or supabase (default: detected)')
  .option('--table <names>', 'tables to index, a collection for each', list)
  .option('--type <names>', "a CMS's content types", list)
  .option('--name <name>', "the collection's name")
  .option('--id <column>', 'the key')
  .option('--text <columns>', 'what to embed, each as NAME or NAME:FORMAT', list)
  .option('--metadata <columns>', 'what to return with each result', list)
  .option('--where <sql>', 'the rows that may be searched; true for all')
  .option('--variant <column>', "the locale; '' for none")
  .option('--tenant <column>', "what keeps customers apart; '' for none")
  .option('--version-column <column>', "the time of the last edit; '' for none")
  .option('--model <name>', 'the embedding model (default: text-embedding-3-small)')
  .option('--dimensions <width>', 'the width of its vectors', Number)
  .option('--base-url <url>', "a server with OpenAI's API")
  .option('--no-key', 'that server takes no API key')
  .option('--url <url>', 'where the CMS will reach Reembed (default: http://127.0.0.1:4680)')
  .addHelpText(
    'after',
    `
Lists take commas. An existing config stops it, and an existing .env only gains what it lacks.

Examples:
  reembed init
  reembed init --yes --table posts --text title,body:html --where "status = 'published'"
  reembed init --yes --cms sanity --type post --url https://search.example.com`,
  )
  .action(async ({ yes, ...options }: InitOptions & { yes?: boolean }, command: Command) => {
    const [{ askInTerminal, init, takeProposals }, { CONFIG_FILE, loadVariables }] = await Promise.all([
      import('@reembed/setup/init'),
      import('@reembed/runtime'),
    ]);
    const { wroteConfig, report } = await init({
      configPath: configPathOf(command) ?? CONFIG_FILE,
      options,
      variables: loadVariables(configPathOf(command)),
      ask: !yes && process.stdin.isTTY && process.stdout.isTTY ? askInTerminal : takeProposals,
    });
    console.log(report.replace(/[^\P{Cc}\n]/gu, ' '));
    if (!wroteConfig) process.exitCode = 1;
  });
