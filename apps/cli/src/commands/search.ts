import type { SearchRequest } from '@reembed/search';
import { Command } from 'commander';
import { withRuntime } from '../context.ts';
import { printable, printJson } from '../output.ts';

const EXCERPT = 240;

type Options = Omit<SearchRequest, 'collection' | 'q'> & { json?: boolean };

export const searchCommand = new Command('search')
  .description('find the documents nearest to a query')
  .argument('<collection>')
  .argument('<query...>')
  .option('--limit <documents>', 'how many to return (default: 10)')
  .option('--variant <variant>', 'only this variant, such as a locale')
  .option('--tenant <tenant>', 'required where the collection has tenants')
  .option('--filter <json>', 'metadata must contain this object')
  .option('--chunks-per-document <chunks>', 'how many of its nearest chunks to give (default: 1)')
  .option('--hybrid', 'fuse full-text rank with vector rank (default: as the config says)')
  .option('--no-hybrid', 'rank by vectors alone')
  .option('--json', 'print JSON')
  .addHelpText('after', `\nExample:\n  reembed search articles refund policy --filter '{"section":"billing"}'`)
  .action((collection: string, words: string[], { json, ...options }: Options, command: Command) =>
    withRuntime(
      command,
      async ({ search }) => {
        const results = await search({ collection, q: words.join(' '), ...options });
        if (json) return printJson({ results });
        if (results.length === 0) console.log('No document matches.');
        for (const { id, variant, score, metadata, chunks } of results) {
          console.log(
            printable(
              `${score.toFixed(3)} ${id} ${variant ?? ''} ${Object.keys(metadata).length ? JSON.stringify(metadata) : ''}`,
            ),
          );
          for (const { content } of chunks)
            console.log(`      ${printable(content).slice(0, EXCERPT)}${content.length > EXCERPT ? '…' : ''}`);
        }
      },
      { prepare: false },
    ),
  );
