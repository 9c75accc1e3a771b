import { Badge, Button, Group, Stack, Text, Title } from '@mantine/core';
import { request, useAction } from '../api.ts';
import { Swatch } from '../components/chart.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Failure, Note } from '../components/panel.tsx';
import { FATES } from '../fates.ts';
import { count, counted, dateTime, duration } from '../format.ts';
import { COLORS } from '../theme.ts';
import { type Report, verdictOn } from './verdict.ts';

const ORIGINS = {
  embedded: { label: 'Embedded', color: COLORS.paid },
  kept: { label: 'Reused', color: COLORS.events },
  copied: { label: 'Reused from another document', color: COLORS.events },
};

export function DocumentDetail(report: Report) {
  const { collection, id, parked, rows } = report;
  const { label, color, why } = verdictOn(report);
  const embed = useAction(async () => {
    // A parked document is not sent again until it is retried.
    if (parked) await request('POST', 'retry', { collection, ids: [id] });
    await request('POST', 'embed', { collection, id });
  });
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="xs" flex="1 1 260px">
          <Badge color={color} size="lg" role="status">
            {label}
          </Badge>
          <Text size="sm" flex="1 1 200px">
            {why}
          </Text>
        </Group>
        <Button size="xs" loading={embed.busy} onClick={() => embed.run()}>
          {parked ? 'Retry now' : 'Embed now'}
        </Button>
      </Group>
      <Failure message={embed.error} />
      {parked && label !== 'Parked' && <Note>Last error: {parked.reason}</Note>}
      <div className="split">
        <Stack gap="xs">
          <Title order={3} fz="sm" fw={600}>
            Chunks
          </Title>
          {rows.length === 0 && <Note>The index holds none.</Note>}
          {rows.map((row) => (
            <Chunks key={row.variant} {...row} />
          ))}
        </Stack>
        <Stack gap="xs">
          <Title order={3} fz="sm" fw={600}>
            Recent events
          </Title>
          <Events {...report} />
        </Stack>
      </div>
    </>
  );
}

function Chunks({ variant, tenant, metadata, textChangedAt, chunkCount, chunks }: Report['rows'][number]) {
  const reused = chunks.filter(({ origin }) => origin !== 'embedded').length;
  const facts = [
    `${reused} of ${chunks.length} reused`,
    variant !== null && `Variant ${variant}`,
    tenant !== null && `Tenant ${tenant}`,
    `Text changed ${dateTime(textChangedAt)}`,
    metadata !== '{}' && metadata,
  ];
  return (
    <>
      <Text size="xs" c="dimmed" lineClamp={3}>
        {facts.filter(Boolean).join(' · ')}
      </Text>
      <Stack
        component="ol"
        aria-label="Chunks"
        tabIndex={0}
        gap={6}
        m={0}
        p={0}
        mah={520}
        style={{ overflowY: 'auto', listStyle: 'none' }}
      >
        {chunks.map(({ content, characters, origin }, at) => (
          <li key={at} className="chunk" style={{ borderColor: ORIGINS[origin].color }}>
            <Text size="xs" c="dimmed" mb={2}>
              <b>{ORIGINS[origin].label}</b> · {counted(characters, 'character')}
            </Text>
            <Text size="sm">
              {content}
              {characters > content.length && '…'}
            </Text>
          </li>
        ))}
      </Stack>
      {chunkCount > chunks.length && (
        <Note>
          These are the first {chunks.length} of {count(chunkCount)} chunks.
        </Note>
      )}
    </>
  );
}

function Events({ owed, bursts }: Report) {
  const rows = [
    ...(owed?.events && owed.lastEventAt
      ? [{ last: Date.parse(owed.lastEventAt), events: owed.events, ...FATES.waiting, lag: '' }]
      : []),
    ...bursts.map(({ events, times, outcome, finishedAt }) => {
      const last = times.at(-1) ?? Date.parse(finishedAt);
      return { last, events, ...FATES[outcome], lag: duration(Date.parse(finishedAt) - last) };
    }),
  ];
  if (rows.length === 0) return <Note>None are on record.</Note>;
  return (
    <DataTable
      label="Recent events"
      rows={rows}
      columns={[
        { title: 'Last edit', cell: ({ last }) => dateTime(last) },
        {
          title: 'Outcome',
          cell: ({ label, color }) => (
            <Group gap={6} wrap="nowrap" className="figure">
              <Swatch color={color} />
              {label}
            </Group>
          ),
        },
        { title: 'Edits', figure: true, cell: ({ events }) => count(events) },
        { title: 'Done after', figure: true, cell: ({ lag }) => lag },
      ]}
    />
  );
}
