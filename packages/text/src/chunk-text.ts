import { sumBy } from 'es-toolkit';
import { skipSpace, skipSpaceBack } from './characters.ts';
import { type ChunkOptions, Cutter } from './cutter.ts';
import { keepMean } from './keep-mean.ts';
import { findSurviving, type Placed } from './surviving.ts';

/**
 * Cuts `text` into chunks, keeping those of `previous` (the last result for this document) that still occur in it.
 * Where only white space changed the old string is returned, and unchanged text is never cut anew.
 */
export function chunkText(text: string, options: ChunkOptions, previous: readonly string[] = []): string[] {
  const usable = previous.filter((chunk) => chunk.length <= 2 * options.size && skipSpace(chunk, 0) < chunk.length);
  const cutter = new Cutter(text, options);
  const placed = fillGaps(text, findSurviving(text, usable, options.size, options.overlap), cutter);
  // Chunks that were cut to a smaller size, or split to fit the model, are not ours to merge at the user's expense.
  const cutSmaller = sumBy(usable, ({ length }) => length - cutter.mean) < -cutter.mean;
  return (cutSmaller ? placed : keepMean(placed, cutter, usable.length)).map(({ chunk }) => chunk);
}

/** Cuts the text between the `kept` chunks, giving up one of them where the edit has spoilt its edge. */
function fillGaps(text: string, kept: Placed[], cutter: Cutter): Placed[] {
  const end = skipSpaceBack(text, text.length);
  const gapAfter = (index: number) => (kept[index + 1]?.from ?? end) - (kept[index] as Placed).to;

  const placed: Placed[] = [];
  // Gaps that are still to come count too, or the first would pay for all that the edit took from the others.
  let surplus = cutter.surplusOf(kept) + sumBy(kept, (_, index) => cutter.likelySurplus(gapAfter(index)));
  let next = 0;
  let from = 0;
  let to = 0;
  const takeBefore = () => {
    do {
      const before = placed.pop() as Placed;
      surplus -= cutter.surplusOf([before]);
      from = before.from;
    } while (placed.length > 0 && cutter.splitsUnit((placed.at(-1) as Placed).from, from));
  };
  const takeAfter = () => {
    surplus -= cutter.surplusOf([kept[next] as Placed]) + cutter.likelySurplus(gapAfter(next));
    to = kept[++next]?.from ?? end;
  };

  while (from < end) {
    const following = kept[next];
    if (following?.from === from && !cutter.splitsText(from, following.to)) {
      placed.push(following);
      from = following.to;
      next++;
      continue;
    }
    to = following?.from ?? end;
    if (next > 0) surplus -= cutter.likelySurplus(to - from);
    if (following && (to === from || cutter.isSpoilt(from, to))) takeAfter();
    const before = placed.at(-1);
    if (before && cutter.isSpoilt(before.from, from)) takeBefore();

    // A fragment joins its shorter neighbour.
    if (to - skipSpace(text, from) < cutter.shortest) {
      const [left = Infinity, right = Infinity] = [placed.at(-1)?.chunk.length, kept[next]?.chunk.length];
      if (right < left) takeAfter();
      else if (left < Infinity) takeBefore();
    }
    while (next < kept.length && cutter.splitsUnit(from, to)) takeAfter();
    surplus = cutter.fill(placed, from, to, surplus);
    from = to;
  }
  return placed;
}
