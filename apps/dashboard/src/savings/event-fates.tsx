import { Group, Progress, Text } from '@mantine/core';
import { Swatch } from '../components/chart.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Panel } from '../components/panel.tsx';
import { FATES, type Fate } from '../fates.ts';
import { count, percent } from '../format.ts';
import type { Savings } from './view.tsx';

export function EventFates({ events, fates }: Savings) {
  const parts = Object.entries(FATES).map(([fate, look]) => {
    const amount = fates[fate as Fate];
    return { ...look, amount, share: events && amount / events };
  });
  return (
    <Panel title="Where every edit went" hint={`Each edit is in one part, so they add up to ${count(events)}.`}>
      <Progress.Root size={24} radius="sm" aria-hidden style={{ gap: 1 }}>
        {parts.map(
          ({ label, color, share }) =>
            share > 0 && <Progress.Section key={label} value={100 * share} color={color} miw={3} />,
        )}
      </Progress.Root>
      <DataTable
        label="Edits by what became of them"
        rows={parts}
        columns={[
          {
            title: 'Outcome',
            cell: ({ label, meaning, color }) => (
              <Group gap={8} wrap="nowrap">
                <Swatch color={color} />
                <Text inherit fw={500}>
                  {label}
                </Text>
                <Text size="xs" c="dimmed" visibleFrom="sm">
                  {meaning}
                </Text>
              </Group>
            ),
          },
          { title: 'Edits', figure: true, cell: ({ amount }) => count(amount) },
          {
            title: 'Share',
            figure: true,
            cell: ({ share }) => (share > 0 && share < 0.001 ? '<0.1%' : percent(share)),
          },
        ]}
      />
    </Panel>
  );
}
