import { priceOf } from '@reembed/embedder';
import { loadTokenCounter } from '@reembed/text';
import { createHnsw } from '@reembed/vectors';
import { sumBy } from 'es-toolkit';
import { graphMemory } from './graph.ts';
import type { Counts, Survey } from './survey.ts';

const BYTES_PER_TOKEN = 4;
/** OpenAI's limit at its first paid tier. */
const USUAL_TOKENS_PER_MINUTE = 1_000_000;
/** What a small Postgres stores and links, at 1,536 dimensions. */
const CHUNKS_PER_SECOND = 1000;
const PAGE = 8192;

/** What bringing one index up to date will take. Text that two documents share is counted for both. */
export interface Estimate {
  model: string | null;
  /** To be read by the workers, and why. */
  documents: number;
  counts: Counts;
  chunks: number;
  tokens: number;
  /** Null where the model's price is unknown. */
  dollars: number | null;
  milliseconds: number;
  /** The limit that the time assumes, if any. */
  tokensPerMinute: number | null;
  diskBytes: number;
  /** What the HNSW graph adds, and should have in memory. */
  memoryBytes: number;
}

export async function estimate(survey: Survey): Promise<Estimate> {
  const { index, pipeline } = survey.scope;
  const { embedding } = index;
  const { chunks, counts, total: documents } = survey;
  const vector = embedding ? 2 * embedding.dimensions : 0;
  const hasGraph = createHnsw(index) !== undefined;
  const stored = {
    documents,
    counts,
    chunks,
    diskBytes:
      onDisk(chunks, vector + 90 + survey.bytes / (chunks || 1)) +
      chunks * 120 +
      (hasGraph ? onDisk(chunks, vector + 300) : 0),
    memoryBytes: hasGraph ? graphMemory(index, chunks) : 0,
  };
  const storing = (chunks / CHUNKS_PER_SECOND) * 1000;
  if (!embedding)
    return { ...stored, model: null, tokens: 0, dollars: 0, milliseconds: storing, tokensPerMinute: null };

  const { model, price = priceOf(model) } = embedding;
  const isOpenAi = priceOf(model) !== undefined;
  const bytes = survey.bytes + chunks * Buffer.byteLength(embedding.documentPrefix);
  const tokens = Math.ceil(bytes / (isOpenAi ? await bytesPerToken(survey) : BYTES_PER_TOKEN));
  const dollars = price === undefined ? null : (tokens * price) / 1e6;
  const tokensPerMinute = embedding.tokensPerMinute ?? (isOpenAi ? USUAL_TOKENS_PER_MINUTE : null);
  const { tokensPerDay = Infinity, dollarsPerDay = Infinity } = pipeline.config.budget;
  const daysOfBudget = Math.max(0, Math.ceil(Math.max(tokens / tokensPerDay, (dollars ?? 0) / dollarsPerDay)) - 1);
  const minutes = Math.max(
    tokens / (tokensPerMinute ?? Infinity),
    chunks / embedding.maxInputs / (embedding.requestsPerMinute ?? Infinity),
    daysOfBudget * 24 * 60,
  );
  return { ...stored, model, tokens, dollars, tokensPerMinute, milliseconds: Math.max(storing, minutes * 60_000) };
}

/** Rows do not span pages. */
function onDisk(rows: number, rowBytes: number): number {
  const perPage = Math.floor(PAGE / rowBytes);
  return Math.ceil(perPage ? (rows / perPage) * PAGE : rows * rowBytes);
}

async function bytesPerToken({ samples }: Survey): Promise<number> {
  if (samples.length === 0) return BYTES_PER_TOKEN;
  const texts = samples.map(({ input }) => input);
  return sumBy(texts, (text) => Buffer.byteLength(text)) / sumBy(texts, await loadTokenCounter());
}
