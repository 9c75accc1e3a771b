import { Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { type Query, useApi } from '../api.ts';
import { DocumentLink } from '../components/page.tsx';
import { Loaded, Note } from '../components/panel.tsx';
import { decimal } from '../format.ts';
import type { Collection } from '../setup.ts';
import { QueryForm } from './query-form.tsx';

/** A search may cost a call, so it runs only when asked. */
const ON_DEMAND = { refreshInterval: 0, revalidateOnFocus: false, revalidateOnReconnect: false };

export function Search({ collection: { name, hasTenants }, limit }: { collection: Collection; limit: number }) {
  const [tenant, setTenant] = useState('');
  const [query, setQuery] = useState<Query | null>(null);
  const search = useApi('search', query, ON_DEMAND);
  function submit(q: string) {
    if (q === query?.q && tenant === (query.tenant ?? '')) void search.mutate();
    else setQuery({ collection: name, q, tenant: tenant || undefined, limit: String(limit) });
  }

  return (
    <Stack gap="sm">
      <QueryForm label="Words to find" button="Search" onSubmit={submit}>
        {hasTenants && (
          <TextInput
            aria-label="Tenant"
            placeholder="Tenant"
            w="28%"
            required
            value={tenant}
            onChange={({ target }) => setTenant(target.value)}
          />
        )}
      </QueryForm>
      {query && (
        <Loaded from={search} height={56}>
          {({ results }) =>
            results.length === 0 ? (
              <Note>Nothing was found.</Note>
            ) : (
              <Stack component="ol" aria-label="Results" gap="sm" m={0} p={0}>
                {results.map(({ id, variant, score, chunks }) => (
                  <Stack component="li" key={`${variant} ${id}`} gap={0} fz="sm">
                    <Group justify="space-between" wrap="nowrap">
                      <span>
                        <DocumentLink collection={name} id={id} /> {variant}
                      </span>
                      <Text size="xs" c="dimmed" className="figure" flex="none">
                        score {decimal(score)}
                      </Text>
                    </Group>
                    <Text inherit c="dimmed" lineClamp={2}>
                      {chunks[0]?.content}
                    </Text>
                  </Stack>
                ))}
              </Stack>
            )
          }
        </Loaded>
      )}
    </Stack>
  );
}
