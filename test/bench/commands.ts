import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, range } from 'es-toolkit';
import { Corpus } from './corpus.ts';
import { startIndexed } from './indexing.ts';
import { type Figure, rounded, seconds } from './measure.ts';
import { benchConfig } from './rig.ts';

const SIZES = [100, 5000, 50_000];
const EVENTS = [1000, 1_000_000, 10_000_000];
/** None of these commands reads a vector, and narrow ones are quick to load. */
const NARROW = { dimensions: 16 };

async function timed(name: string, rounds: number, work: () => Promise<unknown>): Promise<Figure> {
  const times = [];
  for (const _ of range(rounds)) times.push(await seconds(work));
  return { name, value: `${rounded(median(times))} s` };
}

async function onIndex(rig, corpus: Corpus, of: string) {
  await using stack = new AsyncDisposableStack();
  const { project } = await startIndexed(rig, stack, corpus, benchConfig({ embedding: NARROW }));
  const rows = [];
  for (const line of ['status', 'search articles tide', 'verify articles', 'backfill articles --yes']) {
    rows.push(await timed(`${line}, ${of} indexed`, 3, () => project.run(...line.split(' '))));
  }
  return rows;
}

async function importing(rig, corpus: Corpus, of: string) {
  await using database = await rig.database();
  const config = benchConfig({ embedding: NARROW });
  config.collections.articles.source = { mirror: true, text: ['body'] };
  await using project = rig.reembed(database, config);
  const lines = corpus.bodies.map((body, id) => JSON.stringify({ id, body }));
  writeFileSync(join(project.folder, 'export.jsonl'), lines.join('\n'));
  return await timed(`import, ${of}`, 1, () => project.run('import', 'articles', 'export.jsonl', '--yes'));
}

/** Whole commands, from the start of the process to its exit, on small, usual and large inputs. */
export async function commands(rig) {
  await using database = await rig.database();
  await using project = rig.reembed(database, benchConfig());
  const rows = [
    await timed('--help', 7, () => project.run('--help')),
    await timed('start, until ready', 5, async () => (await project.start('start')).kill('SIGKILL')),
  ];
  for (const events of EVENTS) {
    const saves = range(events).map((at) => `${at * 4},${Math.floor(at / 4.5) + ((at * 7919) % 1000)}\n`);
    writeFileSync(join(project.folder, 'saves.csv'), `t,doc\n${saves.join('')}`);
    for (const flags of [['--ttl', '60s'], []]) {
      const name = `${['simulate', ...flags].join(' ')}, ${rounded(events)} events`;
      rows.push(await timed(name, 1, () => project.run('simulate', 'saves.csv', ...flags)));
    }
  }
  for (const documents of SIZES) {
    const [corpus, of] = [new Corpus(documents), `${rounded(documents)} documents of 8 KB`];
    rows.push(...(await onIndex(rig, corpus, of)), await importing(rig, corpus, of));
  }
  return rows;
}
