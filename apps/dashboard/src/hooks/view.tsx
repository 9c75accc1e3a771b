import { Badge, Code, SimpleGrid } from '@mantine/core';
import { partition } from 'es-toolkit';
import { type Answers, useApi } from '../api.ts';
import { Banner } from '../components/banner.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Page } from '../components/page.tsx';
import { Empty, Loaded, Note, Panel } from '../components/panel.tsx';
import { counted, dateTime } from '../format.ts';

type Hook = Answers['hooks']['hooks'][number];

const SHOWN = 10;

export function HooksView() {
  const hooks = useApi('hooks');
  const swept = useApi('savings', { range: '24h' }).data?.swept;
  return (
    <Page title="Hooks">
      {Boolean(swept) && (
        <Banner tone="yellow" title={`The sweep caught ${counted(swept ?? 0, 'change')} in the last 24 hours`}>
          No webhook told of them, so one may be broken or missing.
        </Banner>
      )}
      <Loaded from={hooks} height={320}>
        {({ hooks }) =>
          hooks.length === 0 ? (
            <Panel title="No hooks">
              <Empty>The config has no hooks. Events can still come from a trigger or the library.</Empty>
            </Panel>
          ) : (
            hooks.map((hook) => <HookPanel key={hook.name} {...hook} />)
          )
        }
      </Loaded>
    </Page>
  );
}

function HookPanel({ name, sender, deliveries }: Hook) {
  const [accepted, refused] = partition(deliveries, ({ status }) => status < 300);
  return (
    <Panel
      title={name}
      hint={
        <>
          <Code>POST /hooks/{name}</Code> from a {sender} sender
        </>
      }
    >
      {deliveries.length === 0 ? (
        <Empty>No request has reached this hook.</Empty>
      ) : (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" verticalSpacing="md" style={{ alignItems: 'start' }}>
          <Requests label="Latest deliveries" rows={accepted} color="teal" none="No request has been accepted." />
          <Requests label="Latest refusals" rows={refused} color="red" none="No request has been refused." />
        </SimpleGrid>
      )}
    </Panel>
  );
}

function Requests({
  label,
  rows,
  color,
  none,
}: {
  label: string;
  rows: Hook['deliveries'];
  color: string;
  none: string;
}) {
  if (rows.length === 0) return <Note>{none}</Note>;
  return (
    <DataTable
      label={label}
      rows={rows.slice(0, SHOWN)}
      columns={[
        { title: label, width: 130, cell: ({ at }) => <span className="figure">{dateTime(at)}</span> },
        {
          title: 'Status',
          width: 60,
          cell: ({ status }) => (
            <Badge color={color} miw={46}>
              {status}
            </Badge>
          ),
        },
        { title: 'Detail', cell: ({ detail }) => detail },
      ]}
    />
  );
}
