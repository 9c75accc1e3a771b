import { Badge, Code, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { partition } from 'es-toolkit';
import { type Answers, useApi } from '../api.ts';
import { Banner } from '../components/banner.tsx';
import { Page } from '../components/page.tsx';
import { Empty, Loaded, Note, Panel } from '../components/panel.tsx';
import { counted, dateTime } from '../format.ts';

type Hook = Answers['hooks']['hooks'][number];

const SHOWN = 10;

export function HooksView() {
  const hooks = useApi('hooks');
  const swept = useApi('freshness', { range: '24h' }).data?.swept;
  return (
    <Page title="Hooks">
      {swept?.map(({ collection, documents }) => (
        <Banner key={collection} tone="yellow" title={`A webhook for ${collection} may be broken or missing`}>
          In the last 24 hours the sweep caught {counted(documents, 'change')} that no webhook told of.
        </Banner>
      ))}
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
          <div className="first-when-stacked">
            <Requests label="Latest refusals" rows={refused} color="red" none="No request has been refused." />
          </div>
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
  return (
    <Stack gap="xs">
      <Title order={3} fz="sm" fw={600}>
        {label}
      </Title>
      {rows.length === 0 && <Note>{none}</Note>}
      {rows.slice(0, SHOWN).map(({ at, status, detail }, position) => (
        <Group key={position} gap="xs" wrap="nowrap" align="start">
          <Badge color={color}>{status}</Badge>
          <Group flex={1} justify="space-between" align="baseline" style={{ gap: '0 12px' }}>
            <Text size="sm" flex="1 1 220px">
              {detail}
            </Text>
            <Text size="xs" c="dimmed" className="figure">
              {dateTime(at)}
            </Text>
          </Group>
        </Group>
      ))}
    </Stack>
  );
}
