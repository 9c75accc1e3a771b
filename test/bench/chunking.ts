import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import { chunkText } from '@reembed/text';
import { type Script, Writer } from '@reembed/text/writer';
import { sumBy } from 'es-toolkit';
import type { Measurement } from './measure.ts';

interface Job {
  text: string;
  previous?: string[];
}

const OPTIONS = { size: 800, overlap: 0 };
const ROUNDS = 7;
const ROUND_MICROSECONDS = 100_000;
/** Its chunks are a little longer than ours, and no overlap is less work than its default. */
const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 1000, chunkOverlap: 0 });

/** As a driver returns it: one flat string that shares nothing with the stored chunks. */
const asRead = (text: string) => Buffer.from(text).toString();

function firstCuts(script: Script, documents: number, length: number): Job[] {
  const writer = new Writer(1, script);
  return Array.from({ length: documents }, () => ({ text: asRead(writer.document(length)) }));
}

function smallEdits(script: Script, jobs: Job[]): Job[] {
  const writer = new Writer(2, script);
  return jobs.map(({ text }) => ({ text: asRead(writer.touch(text)), previous: chunkText(text, OPTIONS).map(asRead) }));
}

/** Millions of characters for each second of CPU time, which other processes disturb less than the clock. */
async function rate(jobs: Job[], cut: (job: Job) => string[] | Promise<string[]>): Promise<number> {
  const start = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    // Both sides' chunks are read, as hashing them would: a string that is only a list of parts is not finished work.
    for (const job of jobs) for (const chunk of await cut(job)) chunk.charCodeAt(0);
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_MICROSECONDS) return (passes * sumBy(jobs, ({ text }) => text.length)) / (user + system);
  }
}

async function compare(name: string, jobs: Job[]): Promise<Measurement> {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await rate(jobs, ({ text, previous }) => chunkText(text, OPTIONS, previous)));
    theirs.push(await rate(jobs, ({ text }) => splitter.splitText(text)));
  }
  // The first round warms both up.
  return {
    name,
    peer: 'LangChain recursive splitter',
    unit: 'M chars/s',
    ours: ours.slice(1),
    theirs: theirs.slice(1),
  };
}

export async function measureChunking(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [name, script, documents, length] of [
    ['20 kB documents', 'latin', 50, 20_000],
    ['20 kB documents in Chinese', 'chinese', 50, 7000],
    ['a 10 MB document', 'latin', 1, 10_000_000],
  ] as const) {
    const jobs = firstCuts(script, documents, length);
    measurements.push(await compare(`Chunking ${name}, first cut`, jobs));
    measurements.push(await compare(`Chunking ${name}, small edit`, smallEdits(script, jobs)));
  }
  return measurements;
}
