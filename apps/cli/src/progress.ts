import type { Operator } from '@reembed/lifecycle';
import { SingleBar } from 'cli-progress';
import { printable } from './output.ts';

const FORMATS = {
  comparing: 'Comparing with the source: {value} documents',
  queueing: 'Queueing {total} documents',
  embedding: 'Indexing {bar} {value} of {total}, {eta_formatted} left',
  graph: 'Building the HNSW graph: {duration_formatted}',
  checking: 'Checking the new index: {duration_formatted}',
  finished: '',
};

/** Shows a command's phases on stderr: a bar in a terminal, else a line every ten seconds. */
export function startProgress(): Required<Pick<Operator, 'onProgress' | 'onNotice'>> & { stop(): void } {
  let shown: { phase: string; bar: SingleBar } | undefined;
  function stop(): void {
    shown?.bar.stop();
    shown = undefined;
  }
  return {
    stop,
    onProgress(phase, done, total = Number.MAX_SAFE_INTEGER) {
      if (shown?.phase !== phase) {
        stop();
        const options = { format: FORMATS[phase], noTTYOutput: true, notTTYSchedule: 10_000, etaBuffer: 300 };
        shown = { phase, bar: new SingleBar({ ...options, clearOnComplete: process.stderr.isTTY }) };
        shown.bar.start(total, done);
      }
      shown.bar.setTotal(total);
      shown.bar.update(done);
    },
    onNotice(message) {
      stop();
      console.error(printable(message));
    },
  };
}
