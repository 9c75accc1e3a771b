import { sumBy } from 'es-toolkit';
import type { Cutter } from './cutter.ts';
import type { Placed } from './surviving.ts';

const LONGEST_RUN = 4;
const ROUNDS = 3;
/** Among runs that give up as much paid text, the shortest makes the most even chunks. */
const LENGTH_WEIGHT = 0.25;

/**
 * While the mean is too low, cuts a run of neighbours into fewer chunks, giving up as little paid text as it can.
 * Only runs that the edit touched are taken. `stored` is how many chunks the last version had.
 */
export function keepMean(chunks: Placed[], cutter: Cutter, stored: number): Placed[] {
  let placed = chunks;
  for (let round = 0; round < ROUNDS; round++) {
    let surplus = cutter.surplusOf(placed);
    if (surplus >= 0) break;
    const replaced = new Map<number, Placed[]>();
    for (const { start, run } of touchedRuns(placed, stored).sort((a, b) => a.cost - b.cost)) {
      if (run.some((_, offset) => replaced.has(start + offset))) continue;
      const [from, to] = [(run[0] as Placed).from, (run.at(-1) as Placed).to];
      const size = Math.max(cutter.mean, Math.floor((to - from) / (run.length - 1)));
      const fewer: Placed[] = [];
      cutter.fill(fewer, from, to, -Infinity, size);
      if (fewer.length >= run.length) continue;
      for (const offset of run.keys()) replaced.set(start + offset, offset === 0 ? fewer : []);
      surplus += cutter.surplusOf(fewer) - cutter.surplusOf(run);
      if (surplus >= 0) break;
    }
    if (replaced.size === 0) break;
    placed = placed.flatMap((chunk, position) => replaced.get(position) ?? chunk);
  }
  return placed;
}

function touchedRuns(placed: Placed[], stored: number) {
  const runs: { start: number; run: Placed[]; cost: number }[] = [];
  for (const [start, { was: first }] of placed.entries()) {
    let touched = first === undefined || (start === 0 && first > 0);
    for (let last = start + 1; last < Math.min(placed.length, start + LONGEST_RUN); last++) {
      const { was } = placed[last] as Placed;
      touched ||= was !== (first as number) + last - start || (last === placed.length - 1 && was !== stored - 1);
      if (!touched) continue;
      const run = placed.slice(start, last + 1);
      const cost = sumBy(run, ({ chunk, was }) => chunk.length * (LENGTH_WEIGHT + (was === undefined ? 0 : 1)));
      runs.push({ start, run, cost });
    }
  }
  return runs;
}
