import { hash } from 'node:crypto';
import { inTimeOrder, type TraceEvent } from './events.ts';

const HOUR = 3_600_000;
const MEAN_EXTRA_SAVES = 4;
const MEAN_DELAY = 8000;

/** An hour of bursts: each document starts at a random time, and saves a few times within some seconds of it. */
export function syntheticTrace(seed: number, documents = 20_000): TraceEvent[] {
  let draws = 0;
  const uniform = () => hash('sha256', `${seed} ${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const exponential = (mean: number) => -mean * Math.log(1 - uniform());
  const events = Array.from({ length: documents }, (_, document) => {
    const start = uniform() * HOUR;
    const saves = 1 + Math.floor(exponential(MEAN_EXTRA_SAVES));
    return Array.from({ length: saves }, () => ({ id: String(document), time: start + exponential(MEAN_DELAY) }));
  });
  return inTimeOrder(events.flat());
}
