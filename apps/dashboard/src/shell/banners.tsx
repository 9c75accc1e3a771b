import { Code, Progress, Stack } from '@mantine/core';
import { type Answers, useApi } from '../api.ts';
import { Banner } from '../components/banner.tsx';
import { clock, count, counted } from '../format.ts';

type Status = Answers['status'];

const PAUSES = {
  'rate-limit': 'The provider is limiting our calls',
  outage: 'The provider is failing',
  configuration: 'The provider is refusing our calls',
  billing: 'The provider is refusing our calls over billing',
  budget: "Today's budget is spent",
};

const PHASES = {
  queueing: 'Listing them.',
  embedding: '',
  graph: 'Building the search graph.',
  checking: 'Checking the result.',
  finished: '',
};

/** Whatever keeps documents from being fresh, above every view. */
export function Banners({ outage }: { outage: string | undefined }) {
  const { data, error } = useApi('status');
  if (outage) {
    return (
      <Banner tone="red" title="Disconnected">
        {outage}. {data && `The figures below are from ${clock(data.readAt)}.`} This page keeps trying.
      </Banner>
    );
  }
  if (error)
    return (
      <Banner tone="yellow" title="The state of the workers is unknown">
        {error.message}
      </Banner>
    );
  if (!data) return null;
  return (
    <>
      {data.workers.length === 0 && (
        <Banner tone="red" title="No worker is running">
          Edits are kept, but nothing is being indexed. Run <Code>reembed worker</Code>.
        </Banner>
      )}
      {data.pauses.map((pause) => (
        <Paused key={`${pause.model} ${pause.kind} ${pause.reason}`} {...pause} />
      ))}
      {data.collections.map((row) => (
        <CollectionBanners key={row.collection} {...row} />
      ))}
    </>
  );
}

function Paused({ kind, model, reason, until }: Status['pauses'][number]) {
  return (
    <Banner tone={kind === 'rate-limit' || kind === 'budget' ? 'yellow' : 'red'} title={PAUSES[kind]}>
      {reason}
      <br />
      Edits are kept. The next try of {model} is at {clock(until)}.
    </Banner>
  );
}

function CollectionBanners({
  collection,
  changed,
  notIndexed,
  run,
  sweep,
  onChange,
  error,
  retrying,
}: Status['collections'][number]) {
  return (
    <>
      {run && (
        <Banner tone="blue" title={`A ${run.kind} of ${collection} is running`}>
          <Stack gap={6}>
            {count(run.done)} of {counted(run.total, 'document')}. {PHASES[run.phase]}
            <Progress
              color="blue"
              aria-label={`The ${run.kind} of ${collection}`}
              value={run.total && (100 * run.done) / run.total}
            />
          </Stack>
        </Banner>
      )}
      {!run && Boolean(notIndexed) && (
        <Banner tone="blue" title={`${collection} has ${counted(notIndexed ?? 0, 'document')} not indexed yet`}>
          See the cost with <Code>reembed backfill {collection} --dry-run</Code>.
        </Banner>
      )}
      {!run && changed.length > 0 && (
        <Banner tone="blue" title={`The config of ${collection} differs from its index`}>
          Run <Code>reembed reindex {collection}</Code> to apply {changed.join(', ')}.
        </Banner>
      )}
      {error && (
        <Banner tone="yellow" title={`${collection} is retrying ${counted(retrying, 'document')}`}>
          {error}
        </Banner>
      )}
      {sweep.blocked && (
        <Banner tone="yellow" title={`The sweep of ${collection} is blocked`}>
          {sweep.blocked}
        </Banner>
      )}
      {onChange?.error && (
        <Banner
          tone="yellow"
          title={`onChange of ${collection} is failing, with ${counted(onChange.waiting, 'change')} waiting`}
        >
          {onChange.error}
        </Banner>
      )}
    </>
  );
}
