import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import { ChunkMeter, type Meter, WholeDocumentMeter } from '@reembed/simulator';
import { type ChunkOptions, loadTokenCounter } from '@reembed/text';
import { meanBy, sumBy } from 'es-toolkit';
import type { Version } from './versions.ts';

export interface Cost {
  /** Sent after each document's first version. */
  tokens: number;
  /** Characters, over the documents' last versions. */
  meanChunk?: number;
}

type Split = (text: string, previous: string[]) => string[] | Promise<string[]>;

const count = await loadTokenCounter();
const meanLength = (chunks: Iterable<string[]>) => meanBy([...chunks].flat(), ({ length }) => length);

function metered(versions: Version[], meter: Meter): number {
  for (const { document, text } of versions) meter.read(document, text);
  return meter.bill.tokens - meter.bill.firstVersionTokens;
}

/** A version that is the same as the last one read is skipped. */
export function wholeDocument(versions: Version[]): Cost {
  const last = new Map<number, string>();
  const changed = versions.filter(({ document, text }) => last.get(document) !== text && last.set(document, text));
  return { tokens: metered(changed, new WholeDocumentMeter(count)) };
}

/** The whole product: the simulator's own meter, which also copies chunks between documents. */
export function reembed(versions: Version[], options: ChunkOptions): Cost {
  const meter = new ChunkMeter(count, options);
  return { tokens: metered(versions, meter), meanChunk: meanLength(meter.chunks.values()) };
}

/** Any splitter, paying for each chunk that the document's last version did not have. */
export async function changedChunks(versions: Version[], split: Split): Promise<Cost> {
  const current = new Map<number, string[]>();
  let tokens = 0;
  for (const { document, text } of versions) {
    const before = current.get(document);
    const after = await split(text, before ?? []);
    if (before) tokens += sumBy([...new Set(after).difference(new Set(before))], count);
    current.set(document, after);
  }
  return { tokens, meanChunk: meanLength(current.values()) };
}

export function langChain(chunkSize: number, chunkOverlap: number): Split {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize, chunkOverlap });
  return (text) => splitter.splitText(text);
}

/** The `chunkSize` at which LangChain, with no overlap, cuts the last versions to a mean of `meanChunk`. */
export async function langChainSizeFor(versions: Version[], meanChunk: number): Promise<number> {
  const last = [...new Map(versions.map((version) => [version.document, version])).values()];
  let [low, high] = [Math.floor(meanChunk), Math.ceil(meanChunk * 3)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const { meanChunk: mean = 0 } = await changedChunks(last, langChain(middle, 0));
    if (mean < meanChunk) low = middle + 1;
    else high = middle;
  }
  return low;
}
