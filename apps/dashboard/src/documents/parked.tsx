import { Button, Group, Stack, Text } from '@mantine/core';
import { request, useAction, useApi } from '../api.ts';
import { DocumentLink } from '../components/page.tsx';
import { Empty, Failure, Loaded, Note, Panel } from '../components/panel.tsx';
import { age } from '../format.ts';

const SHOWN = 50;

/** Of every collection, so that none is overlooked. */
export function ParkedDocuments() {
  const parked = useApi('parked', { limit: String(SHOWN) });
  const retry = useAction((scope: { collection?: string; ids?: string[] }) => request('POST', 'retry', scope));
  return (
    <Panel
      title="Parked documents"
      hint="In every collection. Each waits for its next edit, or a retry."
      action={
        Boolean(parked.data?.documents.length) && (
          <Button variant="default" size="xs" loading={retry.busy} onClick={() => retry.run({})}>
            Retry all
          </Button>
        )
      }
    >
      <Failure message={retry.error} />
      <Loaded from={parked} height={80}>
        {({ documents }) =>
          documents.length === 0 ? (
            <Empty>No document is parked.</Empty>
          ) : (
            <Stack component="ul" gap="sm" m={0} p={0}>
              {documents.map(({ collection, id, reason, parkedAt }) => (
                <Group
                  component="li"
                  key={`${collection} ${id}`}
                  justify="space-between"
                  wrap="nowrap"
                  align="start"
                  fz="sm"
                >
                  <div>
                    <DocumentLink collection={collection} id={id} />{' '}
                    <Text span size="xs" c="dimmed">
                      in {collection}, {age(parkedAt)} ago
                    </Text>
                    <div>{reason}</div>
                  </div>
                  <Button
                    variant="default"
                    size="xs"
                    flex="none"
                    aria-label={`Retry ${id}`}
                    onClick={() => retry.run({ collection, ids: [id] })}
                  >
                    Retry
                  </Button>
                </Group>
              ))}
            </Stack>
          )
        }
      </Loaded>
      {parked.data?.documents.length === SHOWN && <Note>These are the latest {SHOWN}.</Note>}
    </Panel>
  );
}
