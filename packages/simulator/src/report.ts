import Table from 'cli-table3';
import type { Outcome } from './replay.ts';
import type { Simulation } from './simulate.ts';
import { formatCount, formatDuration, isSetting } from './strategies.ts';

/** Adds `dollars` wherever there are tokens. `price` is for a million. */
export function withDollars<T extends { tokens?: number }>(counted: T, price: number): T & { dollars?: number } {
  return counted.tokens === undefined ? counted : { ...counted, dollars: (counted.tokens * price) / 1e6 };
}

const percent = new Intl.NumberFormat('en-US', { style: 'percent', minimumFractionDigits: 1 });
const money = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', minimumFractionDigits: 4 });

export function formatReport(simulation: Simulation, price: number): string {
  const { events, documents, start, end, baseline, strategies, burstWidths, recommendation } = simulation;
  const cost = (counted: { tokens?: number } | undefined) => {
    const { tokens, dollars = 0 } = withDollars(counted ?? {}, price);
    return tokens === undefined ? [] : [formatCount(tokens), money.format(dollars)];
  };
  const row = (outcome: Outcome) => [
    outcome.name + (isSetting(outcome.strategy, recommendation) ? ' *' : ''),
    formatDuration(outcome.window),
    formatCount(outcome.calls),
    percent.format(outcome.reduction),
    ...cost(outcome),
    formatDuration(outcome.medianWait),
    outcome.stale > 0 ? 'forever' : formatDuration(outcome.worstWait),
    formatCount(outcome.stale),
    formatCount(outcome.staleOnInsert),
  ];
  const head = [
    ...['strategy', 'effective\nwindow', 'calls', 'reduction'],
    ...(baseline ? ['tokens', 'dollars'] : []),
    ...['median\nwait', 'worst\nwait', 'left\nstale', 'stale if\non insert'],
  ];
  const table = new Table({
    head,
    colAligns: head.map((_, column) => (column === 0 ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  table.push(
    ['every save, whole text', '0ms', formatCount(events), percent.format(0), ...cost(baseline), '0ms', '0ms', 0, 0],
    ...strategies.map(row),
  );

  const { width, bursts, singles } = burstWidths;
  const widths = Object.entries(width).map(([name, duration]) => `${name} ${formatDuration(duration)}`);
  return [
    `${formatCount(events)} events on ${formatCount(documents)} documents over ${formatDuration(end - start)}`,
    table.toString(),
    baseline
      ? `Tokens are cl100k, first versions included, at $${price} a million.`
      : 'The trace has no text, so tokens are unknown and every burst counts as a call.',
    ...(bursts > singles ? [`Burst width: ${widths.join(', ')}.`] : []),
    '',
    `* Recommended: ${recommendation.config}`,
    recommendation.reason,
  ].join('\n');
}
