import { Box, ColorSwatch, Group, Text, useComputedColorScheme } from '@mantine/core';
import {
  BarController,
  BarElement,
  CategoryScale,
  type ChartData,
  Chart as ChartJs,
  type ChartOptions,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from 'chart.js';
import { toMerged } from 'es-toolkit';
import { Chart as Canvas } from 'react-chartjs-2';
import { compact } from '../format.ts';
import { FONT } from '../theme.ts';

ChartJs.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
);
ChartJs.defaults.font.family = FONT;
ChartJs.defaults.font.size = 11;

const INK = { light: { text: '#5c6670', grid: '#e9edf0' }, dark: { text: '#9aa5ae', grid: '#2b333b' } };

interface ChartProps<Type extends 'bar' | 'line'> {
  type: Type;
  /** What the picture shows, for those who cannot see it. */
  label: string;
  data: ChartData<Type>;
  options?: ChartOptions<Type>;
}

/** Fills the height that its panel has left. */
export function Chart<Type extends 'bar' | 'line'>({ type, label, data, options }: ChartProps<Type>) {
  const { text: color, grid } = INK[useComputedColorScheme()];
  const base: ChartOptions<'bar'> = {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    datasets: { bar: { borderRadius: 2, categoryPercentage: 0.9, maxBarThickness: 56 } },
    scales: {
      x: {
        grid: { display: false },
        border: { color: grid },
        ticks: { color, maxRotation: 0, autoSkipPadding: 24 },
        title: { color },
      },
      y: {
        beginAtZero: true,
        grid: { color: grid },
        border: { display: false },
        ticks: { color, precision: 0, maxTicksLimit: 6, callback: (value) => compact(Number(value)) },
        title: { color },
      },
    },
  };
  return (
    <Box pos="relative" flex={1} mih={240}>
      <Box pos="absolute" inset={0}>
        <Canvas
          type={type}
          aria-label={label}
          data={data}
          options={toMerged(base, options ?? {}) as ChartOptions<Type>}
        />
      </Box>
    </Box>
  );
}

export function Swatch({ color }: { color: string }) {
  return <ColorSwatch color={color} size={10} radius={3} withShadow={false} flex="none" />;
}

export function Legend({ entries }: { entries: Record<string, string> }) {
  return (
    <Group gap="md">
      {Object.entries(entries).map(([name, color]) => (
        <Group key={name} gap={6}>
          <Swatch color={color} />
          <Text size="xs" c="dimmed">
            {name}
          </Text>
        </Group>
      ))}
    </Group>
  );
}

export const axisTitle = (text: string) => ({ title: { display: true, text } });

interface HistogramProps {
  label: string;
  axis: string;
  bars: { label: string; bursts: number }[];
  color: string;
}

/** Bursts by some duration, without the empty bars at either end. */
export function BurstHistogram({ label, axis, bars: all, color }: HistogramProps) {
  const isUsed = ({ bursts }: { bursts: number }) => bursts > 0;
  const bars = all.slice(Math.max(0, all.findIndex(isUsed) - 1), all.findLastIndex(isUsed) + 2);
  return (
    <Chart
      type="bar"
      label={`${label}: ${bars.map((bar) => `${bar.label}, ${bar.bursts}`).join('; ')}`}
      data={{
        labels: bars.map((bar) => bar.label),
        datasets: [{ label: 'Bursts', data: bars.map((bar) => bar.bursts), backgroundColor: color }],
      }}
      options={{ scales: { x: { ...axisTitle(axis), ticks: { autoSkipPadding: 6 } }, y: axisTitle('Bursts') } }}
    />
  );
}
