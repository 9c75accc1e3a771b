import { SimpleGrid } from '@mantine/core';
import { POLL_EVERY, useApi } from '../api.ts';
import { Page } from '../components/page.tsx';
import { Loaded, Panel } from '../components/panel.tsx';
import { usePlace } from '../place.ts';
import { useScope } from '../setup.ts';
import { DocumentDetail } from './detail.tsx';
import { ParkedDocuments } from './parked.tsx';
import { QueryForm } from './query-form.tsx';
import { Search } from './search.tsx';
import type { Report } from './verdict.ts';

/** Each look-up reads the user's source, so a document at rest is asked for less often. */
const refreshInterval = (report?: Report) => (report?.owed ? POLL_EVERY : 5 * POLL_EVERY);

export function DocumentsView() {
  const { one: collection } = useScope();
  const { id, go } = usePlace();
  const report = useApi('document', id ? { collection: collection.name, id } : null, { refreshInterval });
  return (
    <Page title="Documents" collections="one">
      <Panel title="Look up a document">
        <QueryForm label="Document id" button="Look up" initial={id} onSubmit={(id) => go({ id })} />
        {id && <Loaded from={report}>{(data) => <DocumentDetail key={data.id} {...data} />}</Loaded>}
      </Panel>
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        {collection.searchable && (
          <Panel title="Search" hint="Each new query is one call to the model.">
            <Search key={collection.name} collection={collection} limit={10} />
          </Panel>
        )}
        <ParkedDocuments />
      </SimpleGrid>
    </Page>
  );
}
