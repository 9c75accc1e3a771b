import Table from 'cli-table3';
import { median } from 'es-toolkit';

/** Rates of the same work, a pair for each round. Higher is better. */
export interface Measurement {
  name: string;
  peer: string;
  unit: string;
  ours: number[];
  theirs: number[];
  /** The least ratio aimed for. */
  target?: number;
  note?: string;
}

/** A figure with no peer. */
export interface Figure {
  name: string;
  value: string | string[];
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Runs every side once a round, starting with another each time. Gives each side's results. */
export async function interleave<T>(
  rounds: number,
  sides: Record<string, (round: number) => Promise<T>>,
): Promise<Record<string, T[]>> {
  const names = Object.keys(sides);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const at of names.keys()) {
      const name = names[(at + round) % names.length];
      results[name].push(await sides[name](round));
    }
  }
  return results;
}

export function percentile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function printResults(results: (Measurement | Figure)[]): void {
  const style = { head: [], border: [], compact: true };
  const compared = new Table({ style, head: ['work', 'peer', 'Reembed', 'peer', 'ratio', 'spread', 'target', ''] });
  const figures = new Table({ style });
  for (const result of results) {
    if ('value' in result) {
      figures.push([result.name, result.value].flat());
      continue;
    }
    const { name, peer, unit, ours, theirs, target, note = '' } = result;
    const ratios = ours.map((rate, round) => rate / theirs[round]);
    const ratio = median(ratios);
    compared.push([
      name,
      peer,
      `${rounded(median(ours))} ${unit}`,
      rounded(median(theirs)),
      `${rounded(ratio)}x`,
      `${rounded(Math.min(...ratios))}–${rounded(Math.max(...ratios))}`,
      target ? `${rounded(target)}x ${ratio >= target ? 'met' : 'MISSED'}` : '',
      note,
    ]);
  }
  for (const table of [compared, figures]) if (table.length) console.log(table.toString());
}
