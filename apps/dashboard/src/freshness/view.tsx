import { range as between, minBy, sumBy } from 'es-toolkit';
import { type Answers, useApi } from '../api.ts';
import { BurstHistogram } from '../components/chart.tsx';
import { Figure, Figures, FiguresPlaceholder } from '../components/figure.tsx';
import { DocumentLink, Page } from '../components/page.tsx';
import { Empty, Loaded, Panel } from '../components/panel.tsx';
import { age, counted, duration } from '../format.ts';
import { useScope } from '../setup.ts';
import { COLORS } from '../theme.ts';
import { Backlog, Workers } from './fleet.tsx';

const PERCENTILES = { p50: 'Half', p95: '95%', p99: '99%' } as const;
const LIMITS = [...between(7, 28).map((power) => 2 ** power), Infinity];

export function FreshnessView() {
  const { collection, range } = useScope();
  const freshness = useApi('freshness', { collection, range });
  const status = useApi('status');
  const rows = status.data?.collections.filter((row) => !collection || row.collection === collection);

  return (
    <Page title="Freshness" collections="any" ranged>
      <Loaded from={freshness} placeholder={<FiguresPlaceholder />}>
        {(lags) => (
          <>
            <Figures>
              {Object.entries(PERCENTILES).map(([name, share]) => {
                const lag = lags[name as keyof typeof PERCENTILES];
                const note = lag === null ? 'Nothing indexed in this range' : `${share} of bursts took no longer`;
                return (
                  <Figure
                    key={name}
                    label={`To searchable, ${name}`}
                    value={lag === null ? '–' : duration(lag)}
                    note={note}
                  />
                );
              })}
              <Oldest rows={rows} now={status.data?.readAt} />
            </Figures>
            <div className="split">
              <Lags {...lags} />
              <Workers status={status} />
            </div>
          </>
        )}
      </Loaded>
      <Backlog rows={{ data: rows, error: status.error }} swept={freshness.data?.swept ?? []} />
    </Page>
  );
}

function Oldest({ rows, now }: { rows: Answers['status']['collections'] | undefined; now: string | undefined }) {
  const waiting = rows?.flatMap(({ collection, oldestWaiting }) =>
    oldestWaiting ? { collection, ...oldestWaiting } : [],
  );
  const oldest = minBy(waiting ?? [], ({ since }) => Date.parse(since));
  const label = 'Oldest waiting';
  if (!oldest)
    return <Figure label={label} value={rows ? 'None' : '–'} note={rows ? 'No edit is waiting' : 'Not known yet'} />;
  return (
    <Figure
      label={label}
      value={age(oldest.since, now)}
      note={
        <>
          {oldest.id === null ? (
            'A related row'
          ) : (
            <>
              Document <DocumentLink {...oldest} id={oldest.id} />
            </>
          )}{' '}
          in {oldest.collection}
        </>
      }
    />
  );
}

function Lags({ bursts, histogram }: Answers['freshness']) {
  const bars = LIMITS.map((limit, at) => ({
    label: limit === Infinity ? 'longer' : `≤${duration(limit)}`,
    bursts: sumBy(histogram, ({ upTo, bursts }) => (upTo <= limit && upTo > (LIMITS[at - 1] ?? 0) ? bursts : 0)),
  }));
  return (
    <Panel
      title="From last edit to searchable"
      hint={`${counted(bursts, 'burst')}. The time includes the window's wait.`}
    >
      {bursts ? (
        <BurstHistogram
          label="Bursts by time to searchable"
          axis="Time after the last edit"
          bars={bars}
          color={COLORS.events}
        />
      ) : (
        <Empty>No edit was indexed in this range.</Empty>
      )}
    </Panel>
  );
}
