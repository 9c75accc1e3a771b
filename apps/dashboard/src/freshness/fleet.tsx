import { Anchor, Badge } from '@mantine/core';
import { type Answers, useApi } from '../api.ts';
import { DataTable } from '../components/data-table.tsx';
import { Empty, Loaded, Note, Panel } from '../components/panel.tsx';
import { age, count } from '../format.ts';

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

export function Backlog({ rows }: { rows: Reading<Status['collections']> }) {
  return (
    <Panel
      title="Documents in the pipeline"
      hint="A settling document is indexed, and is read once more in case its webhook outran the commit."
    >
      <Loaded from={rows} height={80}>
        {(collections) => (
          <DataTable
            label="Documents by state"
            minWidth={860}
            rows={collections}
            columns={[
              { title: 'Collection', cell: ({ collection }) => <b>{collection}</b> },
              ...Object.entries(STATES).map(([state, title]) => ({
                title,
                figure: true,
                cell: (row: Status['collections'][number]) => count(row[state as keyof typeof STATES]),
              })),
              {
                title: 'Last sweep',
                figure: true,
                cell: ({ sweep }) => (sweep.lastAt ? `${age(sweep.lastAt)} ago` : 'None'),
              },
              { title: 'Model', figure: true, cell: ({ model }) => model ?? 'None' },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
