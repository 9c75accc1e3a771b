import { axisTitle, Chart, Legend } from '../components/chart.tsx';
import { Panel } from '../components/panel.tsx';
import { counted, duration } from '../format.ts';
import { COLORS } from '../theme.ts';
import type { Analysis } from './view.tsx';

const RECOMMENDED = '#0ca678';
const TICKS = [0.01, 0.1, 1, 3, 10, 30, 60, 180, 600, 1800, 3600, 6 * 3600, 86_400].map((seconds) => seconds * 1000);

export function Curve({ curve }: Analysis) {
  const points = curve.toSorted((a, b) => a.medianWait - b.medianWait);
  const waits = points.map(({ medianWait }) => Math.max(1, medianWait));
  const isMarked = points.map(({ current, recommended }) => current || recommended);
  return (
    <Panel
      title="Calls against delay"
      hint="A longer window makes fewer calls, and edits are found later."
      action={<Legend entries={{ Current: COLORS.reference, Recommended: RECOMMENDED }} />}
    >
      <Chart
        type="line"
        label="Calls against the median wait for each setting. The table below has the figures."
        data={{
          datasets: [
            {
              data: points.map(({ calls }, at) => ({ x: waits[at] ?? 1, y: calls })),
              borderColor: COLORS.neutral,
              borderWidth: 2,
              clip: false,
              pointRadius: isMarked.map((marked) => (marked ? 7 : 3)),
              pointHoverRadius: 8,
              pointBorderWidth: isMarked.map((marked) => (marked ? 3 : 0)),
              // A setting that is both has the one colour inside the other.
              pointBackgroundColor: points.map(({ current, recommended }) =>
                recommended ? RECOMMENDED : current ? COLORS.reference : COLORS.neutral,
              ),
              pointBorderColor: points.map(({ current }) => (current ? COLORS.reference : RECOMMENDED)),
            },
          ],
        }}
        options={{
          layout: { padding: 10 },
          interaction: { mode: 'nearest' },
          scales: {
            x: {
              type: 'logarithmic',
              ...axisTitle('Median wait from an edit to its read'),
              min: Math.min(...waits) / 1.4,
              max: Math.max(...waits) * 1.4,
              afterBuildTicks(axis) {
                axis.ticks = TICKS.filter((value) => value >= axis.min && value <= axis.max).map((value) => ({
                  value,
                }));
              },
              ticks: { callback: (value) => duration(Number(value)) },
            },
            y: axisTitle('Calls'),
          },
          plugins: {
            tooltip: {
              displayColors: false,
              callbacks: {
                title: ([item]) => points[item?.dataIndex ?? 0]?.name,
                label: ({ parsed }) => `${counted(parsed.y ?? 0, 'call')}, after ${duration(parsed.x ?? 0)}`,
              },
            },
          },
        }}
      />
    </Panel>
  );
}
