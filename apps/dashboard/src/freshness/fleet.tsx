import { Anchor, Badge, Box, SimpleGrid, Text } from '@mantine/core';
import { type Answers, useApi } from '../api.ts';
import { DataTable } from '../components/data-table.tsx';
import { Empty, Loaded, Note, Panel } from '../components/panel.tsx';
import { age, count, counted } from '../format.ts';

type Status = Answers['status'];
type Reading<T> = { data: T | undefined; error: Error | undefined };

const LANES = { live: 'Edits', bulk: 'Backfill and reindex', free: 'Work that needs no model' };
const STATES = {
  inbox: 'New events',
  waiting: 'Waiting',
  bulk: 'Backfill',
  active: 'With a worker',
  retrying: 'Retrying',
  settling: 'Settling',
  parked: 'Parked',
};

export function Workers({ status }: { status: Reading<Status> }) {
  const queue = useApi('queue');
  return (
    <Panel
      title="Workers and queue"
      action={
        <Anchor href="queues" size="sm">
          Open Bull Board
        </Anchor>
      }
    >
      <Loaded from={status} height={70}>
        {({ workers, readAt }) =>
          workers.length ? (
            <DataTable
              label="Live workers"
              rows={workers}
              columns={[
                { title: 'Live worker', cell: ({ name }) => name },
                { title: 'Running for', figure: true, cell: ({ startedAt }) => age(startedAt, readAt) },
              ]}
            />
          ) : (
            <Empty>No worker has been seen in the last 15 seconds.</Empty>
          )
        }
      </Loaded>
      <Loaded from={queue} height={130}>
        {({ waiting }) =>
          waiting ? (
            <DataTable
              label="Queue depth"
              rows={Object.keys(LANES) as (keyof typeof LANES)[]}
              columns={[
                { title: 'Lane', cell: (lane) => LANES[lane] },
                { title: 'Jobs waiting', figure: true, cell: (lane) => count(waiting[lane]) },
              ]}
            />
          ) : (
            <Note>
              <Badge component="span" color="red">
                The queue is not answering
              </Badge>{' '}
              Edits wait in Postgres until it is back.
            </Note>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function Backlog({
  rows,
  swept,
}: {
  rows: Reading<Status['collections']>;
  swept: Answers['freshness']['swept'];
}) {
  return (
    <Panel
      title="Documents in the pipeline"
      hint="Those with a worker or retrying are also in another state. A settling document is indexed, and is read once more in case its webhook outran the commit."
    >
      <Loaded from={rows} height={80}>
        {(collections) =>
          collections.map((row) => (
            <CollectionBacklog
              key={row.collection}
              {...row}
              caught={swept.find(({ collection }) => collection === row.collection)?.documents}
            />
          ))
        }
      </Loaded>
    </Panel>
  );
}

function CollectionBacklog({
  collection,
  model,
  sweep,
  caught,
  ...row
}: Status['collections'][number] & { caught?: number }) {
  return (
    <Box component="section" aria-label={collection} bg="var(--inset)" p="sm" bdrs="md">
      <Text size="sm" fw={600}>
        {collection}{' '}
        <Text span size="xs" c="dimmed" fw={400}>
          {model ?? 'No model'} · {sweep.lastAt ? `swept ${age(sweep.lastAt)} ago` : 'not swept yet'}
        </Text>
      </Text>
      <SimpleGrid component="dl" cols={{ base: 3, sm: 7 }} spacing="xs" mt="xs" mb={0}>
        {Object.entries(STATES).map(([state, title]) => (
          <div key={state}>
            <Text component="dt" size="xs" c="dimmed">
              {title}
            </Text>
            <Text component="dd" fw={600} className="figure">
              {count(row[state as keyof typeof STATES])}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      {caught && (
        <Text size="sm" mt="xs" c="var(--mantine-color-yellow-light-color)">
          The sweep caught {counted(caught, 'change')} in this range that no webhook told of.
        </Text>
      )}
    </Box>
  );
}
