import { Chart, Legend } from '../components/chart.tsx';
import { Empty, Panel } from '../components/panel.tsx';
import { counted, timeFormat } from '../format.ts';
import { COLORS } from '../theme.ts';
import type { Savings } from './view.tsx';

const DATE = { month: 'short', day: 'numeric' } as const;
const STEPS: Record<number, { name: string; format: Intl.DateTimeFormatOptions }> = {
  5000: { name: '5 seconds', format: { timeStyle: 'medium' } },
  60000: { name: 'minute', format: { timeStyle: 'short' } },
  3600000: { name: 'hour', format: { ...DATE, hour: '2-digit', minute: '2-digit' } },
  86400000: { name: 'day (UTC)', format: { ...DATE, year: 'numeric', timeZone: 'UTC' } },
};

export function Traffic({ series, step, events, live }: Savings) {
  const { name, format } = STEPS[step] ?? {};
  const labelOf = timeFormat(format);
  const bars = (label: string, key: 'events' | 'calls', backgroundColor: string) => ({
    label,
    backgroundColor,
    data: series.map((point) => point[key] || null),
    grouped: false,
    // One call among thousands of edits is still seen.
    minBarLength: 2,
  });
  return (
    <Panel
      title="Edits against model calls"
      hint={`Per ${name}`}
      action={<Legend entries={{ Edits: COLORS.events, 'Model calls': COLORS.paid }} />}
    >
      {events + live.calls === 0 ? (
        <Empty>
          No edits arrived in this range. Save a document in your CMS, or see under Hooks whether its webhooks are
          refused.
        </Empty>
      ) : (
        <Chart
          type="bar"
          label={`${counted(events, 'edit')} and ${counted(live.calls, 'model call')} over time`}
          data={{
            labels: series.map(({ at }) => labelOf(at)),
            datasets: [bars('Model calls', 'calls', COLORS.paid), bars('Edits', 'events', COLORS.events)],
          }}
        />
      )}
    </Panel>
  );
}
