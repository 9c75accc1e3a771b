import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { collectionSchema } from '@reembed/core';
import { fixedTtl, formatCount, simulate, withTrace } from '@reembed/simulator';
import { type ChunkOptions, chunkText } from '@reembed/text';
import Table from 'cli-table3';
import { program } from 'commander';
import { type Cost, changedChunks, langChain, langChainSizeFor, reembed, wholeDocument } from './pipelines.ts';
import { versionsRead } from './versions.ts';

const defaults = collectionSchema.parse({ source: { mirror: true, text: 'text' } });
const chunking = defaults.chunking as ChunkOptions;

async function compare(path: string): Promise<string> {
  const { baseline, events } = await withTrace(path, {}, (trace) => simulate(trace, [], chunking));
  if (!baseline) return 'has no text';
  const everySave = baseline.tokens - baseline.firstVersionTokens;
  const table = new Table({
    head: ['window', 'what is sent', 'tokens', 'share', 'mean chunk'],
    colAligns: ['left', 'left', 'right', 'right', 'right'],
    style: { head: [], border: [], compact: true },
  });
  const add = (window: string, sent: string, { tokens, meanChunk }: Cost) =>
    table.push([
      window,
      sent,
      formatCount(tokens),
      `${((100 * tokens) / everySave).toFixed(2)}%`,
      meanChunk?.toFixed(),
    ]);

  add('none', 'whole document', { tokens: everySave });
  for (const [window, policy] of [
    ['ttl 60s', fixedTtl(60_000)],
    ['default', defaults.debounce],
  ] as const) {
    const versions = await versionsRead(path, policy);
    const ours = reembed(versions, chunking);
    const size = await langChainSizeFor(versions, ours.meanChunk ?? chunking.size);
    add(window, 'whole document', wholeDocument(versions));
    add(window, 'LangChain 1000/200', await changedChunks(versions, langChain(1000, 200)));
    add(window, `LangChain ${size}/0 (equal mean chunk)`, await changedChunks(versions, langChain(size, 0)));
    add(window, 'Reembed, cut afresh each time', await changedChunks(versions, (text) => chunkText(text, chunking)));
    const keeping = (text: string, previous: string[]) => chunkText(text, chunking, previous);
    add(window, '+ keeping stored chunks', await changedChunks(versions, keeping));
    add(window, '+ copying between documents = Reembed', ours);
  }
  return `(${formatCount(events)} saves)\n${table.toString()}`;
}

await program
  .name('pnpm bench:tokens')
  .description("cl100k tokens sent after each document's first version; every splitter skips unchanged chunks")
  .argument('<folder>', 'traces with text or patches, as `reembed simulate` reads them')
  .showHelpAfterError()
  .action(async (folder: string) => {
    const names = (await readdir(folder)).filter((name) => /\.(jsonl|csv)(\.gz)?$/.test(name));
    if (names.length === 0) program.error(`${folder} has no .jsonl or .csv traces.`);
    for (const name of names.sort()) console.log(name, await compare(join(folder, name)));
  })
  .parseAsync();
