import type { Operator } from '@reembed/lifecycle';
import { SingleBar } from 'cli-progress';
import prettyMilliseconds from 'pretty-ms';
import { printable } from './output.ts';

const FORMATS = {
  comparing: 'Comparing documents with the source: {value}',
  queueing: 'Queueing documents: {total}',
  embedding: 'Indexing {bar} {value} of {total}{left}',
  graph: 'Building the HNSW graph: {elapsed}',
  checking: 'Checking the new index: {elapsed}',
  finished: '',
};
const LINE_EVERY = 10_000;

export function roughly(milliseconds: number): string {
  return prettyMilliseconds(Math.max(milliseconds, 1000), { unitCount: 2, secondsDecimalDigits: 0 });
}

/** Shows a command's phases on stderr: a bar in a terminal, else a line for each ten seconds that one lasts. */
export function startProgress(): Required<Pick<Operator, 'onProgress' | 'onNotice'>> & { stop(): void } {
  const { isTTY } = process.stderr;
  let shown: { phase: string; since: number; doneBefore: number; bar?: SingleBar } | undefined;
  function stop(): void {
    shown?.bar?.stop();
    shown = undefined;
  }
  return {
    stop,
    onProgress(phase, done, total = Number.MAX_SAFE_INTEGER) {
      if (shown?.phase !== phase) {
        stop();
        shown = { phase, since: performance.now(), doneBefore: done };
      }
      const elapsed = performance.now() - shown.since;
      if (!isTTY && elapsed < LINE_EVERY) return;
      const rate = (done - shown.doneBefore) / elapsed;
      const times = { elapsed: roughly(elapsed), left: rate > 0 ? `, ${roughly((total - done) / rate)} left` : '' };
      if (!shown.bar) {
        shown.bar = new SingleBar({
          format: FORMATS[phase],
          noTTYOutput: true,
          notTTYSchedule: LINE_EVERY,
          clearOnComplete: isTTY,
          // Otherwise Ctrl-C leaves the terminal with wrapping off.
          linewrap: true,
        });
        shown.bar.start(total, done, times);
      }
      shown.bar.setTotal(total);
      shown.bar.update(done, times);
    },
    onNotice(message) {
      stop();
      console.error(printable(message));
    },
  };
}
