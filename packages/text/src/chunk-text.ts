import { sumBy } from 'es-toolkit';
import { skipSpace, skipSpaceBack, wordStart } from './characters.ts';
import { type ChunkOptions, Cutter } from './cutter.ts';
import { findSurviving, type Placed } from './surviving.ts';

/**
 * Cuts `text` into chunks, keeping those of `previous` (the last result for this document) that still occur in it.
 * Where only white space changed the old string is returned, and text that `previous` covers whole is never cut anew.
 */
export function chunkText(text: string, options: ChunkOptions, previous: readonly string[] = []): string[] {
  const usable = previous.filter((chunk) => chunk.length <= 2 * options.size && skipSpace(chunk, 0) < chunk.length);
  const kept = findSurviving(text, usable, options.size, options.overlap);
  const end = skipSpaceBack(text, text.length);
  const splitsWord = (start: number, cut: number) => wordStart(text, skipSpace(text, start), cut) < cut;
  const intact = kept.every(({ from, to }, index) => from === (kept[index - 1]?.to ?? 0) && !splitsWord(from, to));
  if (intact && (kept.at(-1)?.to ?? 0) >= end) return kept.map(({ chunk }) => chunk);

  const cutter = new Cutter(text, options);
  const aboveMean = ({ chunk }: Placed) => chunk.length - cutter.mean;
  const placed: Placed[] = [];
  let surplus = sumBy(kept, aboveMean);
  let next = 0;
  let from = 0;
  let to = 0;
  const takeBefore = () => {
    const before = placed.pop() as Placed;
    surplus -= aboveMean(before);
    from = before.from;
  };
  const takeAfter = () => {
    do {
      surplus -= aboveMean(kept[next++] as Placed);
      to = kept[next]?.from ?? end;
    } while (next < kept.length && splitsWord(from, to));
  };

  while (from < end) {
    const following = kept[next];
    if (following?.from === from && !splitsWord(from, following.to)) {
      placed.push(following);
      from = following.to;
      next++;
      continue;
    }
    to = following?.from ?? end;
    if (following && (to === from || splitsWord(from, to) || cutter.isSpoilt(from, to))) takeAfter();
    const before = placed.at(-1);
    if (before && cutter.isSpoilt(before.from, from)) takeBefore();

    // A fragment joins its shorter neighbour, and so does a stretch that would pull the mean too low.
    const length = to - skipSpace(text, from);
    if (length < cutter.shortest || (length < cutter.mean && surplus + length < cutter.mean)) {
      const [left = Infinity, right = Infinity] = [placed.at(-1)?.chunk.length, kept[next]?.chunk.length];
      if (right < left) takeAfter();
      else if (left < Infinity) takeBefore();
    }
    surplus = cutter.fill(placed, from, to, surplus);
    from = to;
  }
  return placed.map(({ chunk }) => chunk);
}
