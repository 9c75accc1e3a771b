import { type Logger, type Loop, startLoop } from '@reembed/core';
import type { Queryable } from '@reembed/db';
import { readTotals, toStats } from '@reembed/savings';

/** Prints the counters whenever they move. */
export function startReport(db: Queryable, log: Logger, print: (line: string) => void): Loop {
  let last = '';
  return startLoop({ name: 'the report', log, every: 1000 }, async () => {
    const totals = await readTotals(db);
    const { events, waiting, savedCalls } = toStats(totals);
    const share = savedCalls ? ` (${Math.floor((100 * savedCalls) / (events - waiting))}%)` : '';
    const figure = (value: number) => String(value).padStart(5);
    const line = `${figure(events)} edits ${figure(waiting)} waiting ${figure(totals['live.calls'] ?? 0)} model calls ${figure(savedCalls)} calls saved${share}`;
    if (events > 0 && line !== last) print(`${new Date().toTimeString().slice(0, 8)} ${line}`);
    last = line;
  });
}
