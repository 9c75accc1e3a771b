import { Badge, Button, Code, Group, Text } from '@mantine/core';
import { type Answers, useApi, withQuery } from '../api.ts';
import { BurstHistogram } from '../components/chart.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Page } from '../components/page.tsx';
import { Empty, Loaded, Note, Panel } from '../components/panel.tsx';
import { count, counted, duration, percent } from '../format.ts';
import { useScope } from '../setup.ts';
import { COLORS } from '../theme.ts';
import { Curve } from './curve.tsx';

export type Analysis = Answers['window'];

/** Below this, a recommendation says more about chance than about the editors. */
const ENOUGH_EVENTS = 100;

export function WindowView() {
  const collection = useScope().one.name;
  const analysis = useApi('window', { collection }, { refreshInterval: 15_000 });
  return (
    <Page title="Choose a window" collections="one">
      <Loaded from={analysis} height={480}>
        {(data) =>
          data.events === 0 ? (
            <Panel title="No sample yet">
              <Empty>Once edits to {collection} have been indexed, they are replayed here through other windows.</Empty>
            </Panel>
          ) : (
            <>
              <Recommendation {...data} collection={collection} />
              <div className="split">
                <Curve {...data} />
                <Widths {...data.burstWidths} />
              </div>
              <Settings {...data} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Recommendation({ collection, events, documents, curve, recommendation }: Analysis & { collection: string }) {
  const isInUse = curve.some(({ current, recommended }) => current && recommended);
  return (
    <Panel
      title={isInUse ? 'Your window is the recommended one' : 'Recommended window'}
      hint={`From the latest ${counted(events, 'edit')} to ${counted(documents, 'document')}.`}
      action={
        <Button component="a" href={withQuery('api/trace', { collection })} download variant="default" size="xs">
          Download as a trace
        </Button>
      }
    >
      <Code block fz="sm" style={{ whiteSpace: 'pre-wrap' }}>
        {recommendation.config}
      </Code>
      <Text size="sm">
        {recommendation.reason}{' '}
        {events < ENOUGH_EVENTS && <b>The sample is small, so look again after more editing.</b>}
      </Text>
    </Panel>
  );
}

function Widths({ bursts, singles, width, histogram }: Analysis['burstWidths']) {
  const bars = histogram.map(({ from, to, bursts }) => ({
    label: to === null ? `${duration(from)}+` : `<${duration(to)}`,
    bursts,
  }));
  return (
    <Panel title="Burst widths" hint="A burst ends when its document rests for 5 minutes.">
      {bursts > singles ? (
        <>
          <BurstHistogram label="Bursts by width" axis="From first edit to last" bars={bars} color={COLORS.events} />
          <Note>
            Half last up to {duration(width.p50)}, and 95% up to {duration(width.p95)}.{' '}
            {singles > 0 && `Left out: ${counted(singles, 'single edit')}.`}
          </Note>
        </>
      ) : (
        <Empty>Every edit came alone, so no burst has a width.</Empty>
      )}
    </Panel>
  );
}

function Settings({ curve }: Analysis) {
  return (
    <Panel
      title="The same edits under each setting"
      hint="Each burst counts as a call here. Unchanged text and shared calls make the real number lower."
    >
      <DataTable
        label="Settings"
        rows={curve}
        columns={[
          {
            title: 'Setting',
            cell: ({ name, current, recommended }) => (
              <Group style={{ gap: '2px 8px' }} className="figure">
                {name}
                {current && <Badge color="indigo">current</Badge>}
                {recommended && <Badge miw="max-content">recommended</Badge>}
              </Group>
            ),
          },
          { title: 'Calls', figure: true, cell: ({ calls }) => count(calls) },
          { title: 'Saved', figure: true, minor: true, cell: ({ reduction }) => percent(reduction) },
          { title: 'Median wait', figure: true, cell: ({ medianWait }) => duration(medianWait) },
          { title: 'Worst wait', figure: true, cell: ({ worstWait }) => duration(worstWait) },
        ]}
      />
    </Panel>
  );
}
