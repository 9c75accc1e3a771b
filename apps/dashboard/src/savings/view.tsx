import { use } from 'react';
import { type Answers, useApi } from '../api.ts';
import { Figure, Figures, FiguresPlaceholder } from '../components/figure.tsx';
import { Page } from '../components/page.tsx';
import { Loaded } from '../components/panel.tsx';
import { Editor } from '../demo/editor.tsx';
import { compact, count, counted, dollars, percent } from '../format.ts';
import { SetupContext, useScope } from '../setup.ts';
import { Bill } from './bill.tsx';
import { EventFates } from './event-fates.tsx';
import { Traffic } from './traffic.tsx';

export type Savings = Answers['savings'];

export function SavingsView() {
  const { demo } = use(SetupContext);
  const { collection, range } = useScope();
  const savings = useApi('savings', { collection, range }, { refreshInterval: range === '5m' ? 1000 : 2000 });
  return (
    <Page title="Savings" collections="any" ranged>
      <Loaded from={savings} placeholder={<FiguresPlaceholder />}>
        {(data) => (
          <>
            <Headline {...data} />
            <div className={demo ? 'split' : undefined}>
              <Traffic {...data} />
              {demo && <Editor />}
            </div>
            <div className="split">
              <EventFates {...data} />
              <Bill {...data} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Headline({ events, fates, live, baseline, saved }: Savings) {
  const spent =
    live.dollars === null
      ? `${compact(live.tokens)} tokens`
      : `${compact(live.tokens)} tokens, ${dollars(live.dollars)}`;
  return (
    <Figures>
      <Figure label="Edits received" value={count(events)} note={`${count(fates.waiting)} still waiting`} />
      <Figure label="Model calls made" value={count(live.calls)} note={spent} />
      <Figure
        label="Calls saved"
        good
        value={count(saved.calls)}
        note={
          baseline.calls
            ? `${percent(saved.calls / baseline.calls)} of ${counted(baseline.calls, 'finished edit')}`
            : 'No edit has finished yet'
        }
      />
      {saved.dollars === null ? (
        <Figure label="Tokens saved" good estimate value={compact(saved.tokens)} note="No price is known" />
      ) : (
        <Figure
          label="Money saved"
          good
          estimate
          value={dollars(saved.dollars)}
          note={`${compact(saved.tokens)} tokens`}
        />
      )}
    </Figures>
  );
}
